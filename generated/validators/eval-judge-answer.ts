// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { EvalJudgeAnswer } from '../types.ts';
import type { Validator } from '../validator.ts';
"use strict";
export const validateEvalJudgeAnswer: Validator<EvalJudgeAnswer> = validate1;
const schema1 = {"x-validator":true,"type":"object","required":["criteria"],"properties":{"criteria":{"type":"array","items":{"type":"object","required":["score"],"properties":{"score":{"$ref":"#/components/schemas/EvalScore"},"reason":{"type":"string"}}}}}};
const schema2 = {"type":"number","minimum":0,"maximum":1};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data > 1 || isNaN(data)){
validate2.errors = [{instancePath,keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1"}];
return false;
}
else {
if(data < 0 || isNaN(data)){
validate2.errors = [{instancePath,keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
else {
validate2.errors = [{instancePath,keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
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
if((data.criteria === undefined) && (missing0 = "criteria")){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.criteria !== undefined){
let data0 = data.criteria;
const _errs1 = errors;
if(errors === _errs1){
if(Array.isArray(data0)){
var valid1 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
const _errs3 = errors;
if(errors === _errs3){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing1;
if((data1.score === undefined) && (missing1 = "score")){
validate1.errors = [{instancePath:instancePath+"/criteria/" + i0,keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
if(data1.score !== undefined){
const _errs5 = errors;
if(!(validate2(data1.score, {instancePath:instancePath+"/criteria/" + i0+"/score",parentData:data1,parentDataProperty:"score",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate2.errors : vErrors.concat(validate2.errors);
errors = vErrors.length;
}
var valid2 = _errs5 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.reason !== undefined){
const _errs6 = errors;
if(typeof data1.reason !== "string"){
validate1.errors = [{instancePath:instancePath+"/criteria/" + i0+"/reason",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid2 = _errs6 === errors;
}
else {
var valid2 = true;
}
}
}
}
else {
validate1.errors = [{instancePath:instancePath+"/criteria/" + i0,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid1 = _errs3 === errors;
if(!valid1){
break;
}
}
}
else {
validate1.errors = [{instancePath:instancePath+"/criteria",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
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

