// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const query: Validator<unknown> = validate1;
const schema1 = {"type":"object","additionalProperties":false,"properties":{"leaf":{"type":"string","maxLength":512,"pattern":"^[a-z]+:.","x-must-be":"a leaf's key, such as `skill:review`"},"epochId":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"}},"required":["leaf"]};
const func0 = codePoints;
const pattern0 = new RegExp("^[a-z]+:.", "u");
const pattern1 = new RegExp("^ep_[0-9a-z]{1,32}$", "u");

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.leaf === undefined) && (missing0 = "leaf")){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "leaf") || (key0 === "epochId"))){
validate1.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.leaf !== undefined){
let data0 = data.leaf;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(func0(data0) > 512){
validate1.errors = [{instancePath:instancePath+"/leaf",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(!pattern0.test(data0)){
validate1.errors = [{instancePath:instancePath+"/leaf",keyword:"pattern",params:{pattern: "^[a-z]+:."},message:"must match pattern \""+"^[a-z]+:."+"\""}];
return false;
}
}
}
else {
validate1.errors = [{instancePath:instancePath+"/leaf",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.epochId !== undefined){
let data1 = data.epochId;
const _errs4 = errors;
if(errors === _errs4){
if(typeof data1 === "string"){
if(!pattern1.test(data1)){
validate1.errors = [{instancePath:instancePath+"/epochId",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate1.errors = [{instancePath:instancePath+"/epochId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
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

