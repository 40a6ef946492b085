// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { EvalJudgeAnswer } from '../types.ts';
import type { Validator } from '../validator.ts';
"use strict";
export const validateEvalJudgeAnswer: Validator<EvalJudgeAnswer> = validate21;
const schema32 = {"x-validator":true,"type":"object","required":["criteria"],"properties":{"criteria":{"type":"array","items":{"type":"object","required":["score"],"properties":{"score":{"$ref":"#/components/schemas/EvalScore"},"reason":{"type":"string"}}}}}};
const schema33 = {"type":"number","minimum":0,"maximum":1};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate21.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.criteria === undefined) && (missing0 = "criteria")){
validate21.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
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
validate21.errors = [{instancePath:instancePath+"/criteria/" + i0,schemaPath:"#/properties/criteria/items/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
if(data1.score !== undefined){
let data2 = data1.score;
const _errs5 = errors;
const _errs6 = errors;
if(errors === _errs6){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 1 || isNaN(data2)){
validate21.errors = [{instancePath:instancePath+"/criteria/" + i0+"/score",schemaPath:"#/components/schemas/EvalScore/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1"}];
return false;
}
else {
if(data2 < 0 || isNaN(data2)){
validate21.errors = [{instancePath:instancePath+"/criteria/" + i0+"/score",schemaPath:"#/components/schemas/EvalScore/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/criteria/" + i0+"/score",schemaPath:"#/components/schemas/EvalScore/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid2 = _errs5 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data1.reason !== undefined){
const _errs8 = errors;
if(typeof data1.reason !== "string"){
validate21.errors = [{instancePath:instancePath+"/criteria/" + i0+"/reason",schemaPath:"#/properties/criteria/items/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid2 = _errs8 === errors;
}
else {
var valid2 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/criteria/" + i0,schemaPath:"#/properties/criteria/items/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate21.errors = [{instancePath:instancePath+"/criteria",schemaPath:"#/properties/criteria/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
}
}
}
else {
validate21.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate21.errors = vErrors;
return errors === 0;
}
validate21.evaluated = {"props":{"criteria":true},"dynamicProps":false,"dynamicItems":false};

