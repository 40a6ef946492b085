// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
"use strict";
export const body: Validator<unknown> = validate1;
const schema1 = {"type":"object","additionalProperties":false,"required":["root","template"],"properties":{"root":{"type":"string","x-takes":"path"},"template":{"type":"string","enum":["tool","skill","app"]}}};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.root === undefined) && (missing0 = "root")) || ((data.template === undefined) && (missing0 = "template"))){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "root") || (key0 === "template"))){
validate1.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.root !== undefined){
const _errs2 = errors;
if(typeof data.root !== "string"){
validate1.errors = [{instancePath:instancePath+"/root",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.template !== undefined){
let data1 = data.template;
const _errs4 = errors;
if(typeof data1 !== "string"){
validate1.errors = [{instancePath:instancePath+"/template",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data1 === "tool") || (data1 === "skill")) || (data1 === "app"))){
validate1.errors = [{instancePath:instancePath+"/template",keyword:"enum",params:{allowedValues: schema1.properties.template.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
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

