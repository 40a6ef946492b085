// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const params: Validator<unknown> = validate1;
const schema1 = {"type":"object","additionalProperties":false,"properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};
const pattern0 = new RegExp("^ab_[0-9a-f]{32}$", "u");

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "bindingId")){
validate1.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
validate1.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate1.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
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

export const body: Validator<unknown> = validate2;
const schema2 = {"type":"object","additionalProperties":false,"required":["challengeId","approved"],"properties":{"challengeId":{"type":"string","maxLength":64},"approved":{"type":"boolean"},"forSession":{"type":"boolean"}}};
const func0 = codePoints;

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.challengeId === undefined) && (missing0 = "challengeId")) || ((data.approved === undefined) && (missing0 = "approved"))){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "challengeId") || (key0 === "approved")) || (key0 === "forSession"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.challengeId !== undefined){
let data0 = data.challengeId;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(func0(data0) > 64){
validate2.errors = [{instancePath:instancePath+"/challengeId",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate2.errors = [{instancePath:instancePath+"/challengeId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.approved !== undefined){
const _errs4 = errors;
if(typeof data.approved !== "boolean"){
validate2.errors = [{instancePath:instancePath+"/approved",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.forSession !== undefined){
const _errs6 = errors;
if(typeof data.forSession !== "boolean"){
validate2.errors = [{instancePath:instancePath+"/forSession",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
}
}
}
}
}
else {
validate2.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate2.errors = vErrors;
return errors === 0;
}

