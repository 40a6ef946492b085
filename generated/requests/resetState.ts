// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
"use strict";
export const params: Validator<unknown> = validate1;
const schema1 = {"type":"object","additionalProperties":false,"properties":{"stateId":{"type":"string","pattern":"^st_[0-9a-f]{16}$"}},"required":["stateId"]};
const pattern0 = new RegExp("^st_[0-9a-f]{16}$", "u");

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.stateId === undefined) && (missing0 = "stateId")){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "stateId")){
validate1.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.stateId !== undefined){
let data0 = data.stateId;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
validate1.errors = [{instancePath:instancePath+"/stateId",keyword:"pattern",params:{pattern: "^st_[0-9a-f]{16}$"},message:"must match pattern \""+"^st_[0-9a-f]{16}$"+"\""}];
return false;
}
}
else {
validate1.errors = [{instancePath:instancePath+"/stateId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
}
else {
validate1.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate1.errors = vErrors;
return errors === 0;
}

