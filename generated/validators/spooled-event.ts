// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { SpooledEvent } from '../types.ts';
import type { Validator } from '../validator.ts';
"use strict";
export const validateSpooledEvent: Validator<SpooledEvent> = validate1;
const schema1 = {"x-validator":true,"type":"object","required":["version","executionId","routeId","root"],"properties":{"version":{"const":1},"executionId":{"type":"string"},"routeId":{"type":"string"},"host":{"$ref":"#/components/schemas/Host"},"root":{"type":"string"},"hostRoot":{"type":"string"},"envelope":{}}};
const schema2 = {"type":"string","enum":["claude","codex","cursor"]};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate2.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data === "claude") || (data === "codex")) || (data === "cursor"))){
validate2.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema2.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate2.errors = vErrors;
return errors === 0;
}


function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((((data.version === undefined) && (missing0 = "version")) || ((data.executionId === undefined) && (missing0 = "executionId"))) || ((data.routeId === undefined) && (missing0 = "routeId"))) || ((data.root === undefined) && (missing0 = "root"))){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.version !== undefined){
const _errs1 = errors;
if(1 !== data.version){
validate1.errors = [{instancePath:instancePath+"/version",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.executionId !== undefined){
const _errs2 = errors;
if(typeof data.executionId !== "string"){
validate1.errors = [{instancePath:instancePath+"/executionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.routeId !== undefined){
const _errs4 = errors;
if(typeof data.routeId !== "string"){
validate1.errors = [{instancePath:instancePath+"/routeId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.host !== undefined){
const _errs6 = errors;
if(!(validate2(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate2.errors : vErrors.concat(validate2.errors);
errors = vErrors.length;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.root !== undefined){
const _errs7 = errors;
if(typeof data.root !== "string"){
validate1.errors = [{instancePath:instancePath+"/root",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.hostRoot !== undefined){
const _errs9 = errors;
if(typeof data.hostRoot !== "string"){
validate1.errors = [{instancePath:instancePath+"/hostRoot",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
}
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

