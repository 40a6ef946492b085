// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { EvalPlan } from '../types.ts';
import type { Validator } from '../validator.ts';
import { fullFormats } from 'ajv-formats/dist/formats.js';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const validateEvalPlan: Validator<EvalPlan> = validate21;
const schema32 = {"x-validator":true,"type":"object","required":["format","id","kind","createdAt","eval","versions","agents","judges","cases","include","samples","total","concurrency"],"properties":{"format":{"type":"integer","const":1},"id":{"$ref":"#/components/schemas/EvalRunId"},"kind":{"$ref":"#/components/schemas/EvalRunKind"},"createdAt":{"$ref":"#/components/schemas/Timestamp"},"eval":{"$ref":"#/components/schemas/Sha256"},"versions":{"type":"array","items":{"$ref":"#/components/schemas/EvalVersionName"}},"agents":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/EvalAgentConfig"}},"judges":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/EvalAgentConfig"}},"cases":{"type":"array","items":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"judge":{"type":"string"},"grading":{"$ref":"#/components/schemas/Sha256"}}}},"include":{"type":"array","items":{"$ref":"#/components/schemas/RelativePath"}},"samples":{"type":"integer","minimum":1},"total":{"$ref":"#/components/schemas/Count"},"concurrency":{"type":"integer","minimum":1},"maxCostUsd":{"type":"number"},"rerun":{"type":"boolean"},"shard":{"$ref":"#/components/schemas/EvalShard"},"retryOf":{"$ref":"#/components/schemas/EvalRunId"},"gradeOf":{"$ref":"#/components/schemas/EvalRunId"},"mergeOf":{"type":"array","items":{"$ref":"#/components/schemas/EvalRunId"}}}};
const schema33 = {"type":"string","pattern":"^run_[0-9a-z]{1,32}$"};
const schema34 = {"type":"string","enum":["run","grade","run-and-grade"]};
const schema35 = {"type":"string","format":"date-time"};
const schema36 = {"type":"string","pattern":"^[0-9a-f]{64}$"};
const schema37 = {"type":"string"};
const schema42 = {"type":"string","pattern":"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$","x-must-be":"a relative path with forward slashes and no `.` or `..` segment"};
const schema43 = {"type":"integer","minimum":0};
const schema44 = {"type":"object","required":["index","count"],"properties":{"index":{"type":"integer","minimum":1},"count":{"type":"integer","minimum":1}}};
const pattern4 = new RegExp("^run_[0-9a-z]{1,32}$", "u");
const pattern5 = new RegExp("^[0-9a-f]{64}$", "u");
const pattern7 = new RegExp("^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$", "u");
const formats0 = fullFormats["date-time"];
const schema38 = {"type":"object","additionalProperties":false,"required":["adapter"],"properties":{"adapter":{"$ref":"#/components/schemas/EvalAdapterName"},"model":{"type":"string","minLength":1},"with":{"type":"object","additionalProperties":false,"properties":{"command":{"type":"string","minLength":1},"auth":{"type":"string","const":"default"},"allowTools":{"type":"array","items":{"type":"string","minLength":1}},"timeoutSeconds":{"$ref":"#/components/schemas/EvalTimeout"}}}}};
const schema39 = {"type":"string","enum":["local","command","claude","codex"]};
const schema40 = {"type":"number","exclusiveMinimum":0,"maximum":86400};
const func1 = codePoints;

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate22.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.adapter === undefined) && (missing0 = "adapter")){
validate22.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "adapter") || (key0 === "model")) || (key0 === "with"))){
validate22.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.adapter !== undefined){
let data0 = data.adapter;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate22.errors = [{instancePath:instancePath+"/adapter",schemaPath:"#/components/schemas/EvalAdapterName/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data0 === "local") || (data0 === "command")) || (data0 === "claude")) || (data0 === "codex"))){
validate22.errors = [{instancePath:instancePath+"/adapter",schemaPath:"#/components/schemas/EvalAdapterName/enum",keyword:"enum",params:{allowedValues: schema39.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.model !== undefined){
let data1 = data.model;
const _errs5 = errors;
if(errors === _errs5){
if(typeof data1 === "string"){
if(func1(data1) < 1){
validate22.errors = [{instancePath:instancePath+"/model",schemaPath:"#/properties/model/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/model",schemaPath:"#/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.with !== undefined){
let data2 = data.with;
const _errs7 = errors;
if(errors === _errs7){
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
const _errs9 = errors;
for(const key1 in data2){
if(!((((key1 === "command") || (key1 === "auth")) || (key1 === "allowTools")) || (key1 === "timeoutSeconds"))){
validate22.errors = [{instancePath:instancePath+"/with",schemaPath:"#/properties/with/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs9 === errors){
if(data2.command !== undefined){
let data3 = data2.command;
const _errs10 = errors;
if(errors === _errs10){
if(typeof data3 === "string"){
if(func1(data3) < 1){
validate22.errors = [{instancePath:instancePath+"/with/command",schemaPath:"#/properties/with/properties/command/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/with/command",schemaPath:"#/properties/with/properties/command/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid2 = _errs10 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data2.auth !== undefined){
let data4 = data2.auth;
const _errs12 = errors;
if(typeof data4 !== "string"){
validate22.errors = [{instancePath:instancePath+"/with/auth",schemaPath:"#/properties/with/properties/auth/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("default" !== data4){
validate22.errors = [{instancePath:instancePath+"/with/auth",schemaPath:"#/properties/with/properties/auth/const",keyword:"const",params:{allowedValue: "default"},message:"must be equal to constant"}];
return false;
}
var valid2 = _errs12 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data2.allowTools !== undefined){
let data5 = data2.allowTools;
const _errs14 = errors;
if(errors === _errs14){
if(Array.isArray(data5)){
var valid3 = true;
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
const _errs16 = errors;
if(errors === _errs16){
if(typeof data6 === "string"){
if(func1(data6) < 1){
validate22.errors = [{instancePath:instancePath+"/with/allowTools/" + i0,schemaPath:"#/properties/with/properties/allowTools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/with/allowTools/" + i0,schemaPath:"#/properties/with/properties/allowTools/items/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid3 = _errs16 === errors;
if(!valid3){
break;
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/with/allowTools",schemaPath:"#/properties/with/properties/allowTools/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid2 = _errs14 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data2.timeoutSeconds !== undefined){
let data7 = data2.timeoutSeconds;
const _errs18 = errors;
const _errs19 = errors;
if(errors === _errs19){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 86400 || isNaN(data7)){
validate22.errors = [{instancePath:instancePath+"/with/timeoutSeconds",schemaPath:"#/components/schemas/EvalTimeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400},message:"must be <= 86400"}];
return false;
}
else {
if(data7 <= 0 || isNaN(data7)){
validate22.errors = [{instancePath:instancePath+"/with/timeoutSeconds",schemaPath:"#/components/schemas/EvalTimeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"}];
return false;
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/with/timeoutSeconds",schemaPath:"#/components/schemas/EvalTimeout/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid2 = _errs18 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs7 === errors;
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
validate22.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate22.errors = vErrors;
return errors === 0;
}
validate22.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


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
if((((((((((((((data.format === undefined) && (missing0 = "format")) || ((data.id === undefined) && (missing0 = "id"))) || ((data.kind === undefined) && (missing0 = "kind"))) || ((data.createdAt === undefined) && (missing0 = "createdAt"))) || ((data.eval === undefined) && (missing0 = "eval"))) || ((data.versions === undefined) && (missing0 = "versions"))) || ((data.agents === undefined) && (missing0 = "agents"))) || ((data.judges === undefined) && (missing0 = "judges"))) || ((data.cases === undefined) && (missing0 = "cases"))) || ((data.include === undefined) && (missing0 = "include"))) || ((data.samples === undefined) && (missing0 = "samples"))) || ((data.total === undefined) && (missing0 = "total"))) || ((data.concurrency === undefined) && (missing0 = "concurrency"))){
validate21.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.format !== undefined){
let data0 = data.format;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate21.errors = [{instancePath:instancePath+"/format",schemaPath:"#/properties/format/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(1 !== data0){
validate21.errors = [{instancePath:instancePath+"/format",schemaPath:"#/properties/format/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.id !== undefined){
let data1 = data.id;
const _errs3 = errors;
const _errs4 = errors;
if(errors === _errs4){
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
validate21.errors = [{instancePath:instancePath+"/id",schemaPath:"#/components/schemas/EvalRunId/pattern",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/id",schemaPath:"#/components/schemas/EvalRunId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.kind !== undefined){
let data2 = data.kind;
const _errs6 = errors;
if(typeof data2 !== "string"){
validate21.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/EvalRunKind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data2 === "run") || (data2 === "grade")) || (data2 === "run-and-grade"))){
validate21.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/EvalRunKind/enum",keyword:"enum",params:{allowedValues: schema34.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.createdAt !== undefined){
let data3 = data.createdAt;
const _errs9 = errors;
const _errs10 = errors;
if(errors === _errs10){
if(errors === _errs10){
if(typeof data3 === "string"){
if(!(formats0.validate(data3))){
validate21.errors = [{instancePath:instancePath+"/createdAt",schemaPath:"#/components/schemas/Timestamp/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/createdAt",schemaPath:"#/components/schemas/Timestamp/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.eval !== undefined){
let data4 = data.eval;
const _errs12 = errors;
const _errs13 = errors;
if(errors === _errs13){
if(typeof data4 === "string"){
if(!pattern5.test(data4)){
validate21.errors = [{instancePath:instancePath+"/eval",schemaPath:"#/components/schemas/Sha256/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},message:"must match pattern \""+"^[0-9a-f]{64}$"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/eval",schemaPath:"#/components/schemas/Sha256/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs12 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.versions !== undefined){
let data5 = data.versions;
const _errs15 = errors;
if(errors === _errs15){
if(Array.isArray(data5)){
var valid5 = true;
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
const _errs17 = errors;
if(typeof data5[i0] !== "string"){
validate21.errors = [{instancePath:instancePath+"/versions/" + i0,schemaPath:"#/components/schemas/EvalVersionName/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid5 = _errs17 === errors;
if(!valid5){
break;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/versions",schemaPath:"#/properties/versions/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.agents !== undefined){
let data7 = data.agents;
const _errs20 = errors;
if(errors === _errs20){
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key0 in data7){
const _errs23 = errors;
if(!(validate22(data7[key0], {instancePath:instancePath+"/agents/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data7,parentDataProperty:key0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
var valid7 = _errs23 === errors;
if(!valid7){
break;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/agents",schemaPath:"#/properties/agents/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs20 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.judges !== undefined){
let data9 = data.judges;
const _errs24 = errors;
if(errors === _errs24){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 in data9){
const _errs27 = errors;
if(!(validate22(data9[key1], {instancePath:instancePath+"/judges/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data9,parentDataProperty:key1,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
var valid8 = _errs27 === errors;
if(!valid8){
break;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/judges",schemaPath:"#/properties/judges/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs24 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.cases !== undefined){
let data11 = data.cases;
const _errs28 = errors;
if(errors === _errs28){
if(Array.isArray(data11)){
var valid9 = true;
const len1 = data11.length;
for(let i1=0; i1<len1; i1++){
let data12 = data11[i1];
const _errs30 = errors;
if(errors === _errs30){
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
let missing1;
if((data12.id === undefined) && (missing1 = "id")){
validate21.errors = [{instancePath:instancePath+"/cases/" + i1,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
if(data12.id !== undefined){
const _errs32 = errors;
if(typeof data12.id !== "string"){
validate21.errors = [{instancePath:instancePath+"/cases/" + i1+"/id",schemaPath:"#/properties/cases/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid10 = _errs32 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data12.judge !== undefined){
const _errs34 = errors;
if(typeof data12.judge !== "string"){
validate21.errors = [{instancePath:instancePath+"/cases/" + i1+"/judge",schemaPath:"#/properties/cases/items/properties/judge/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid10 = _errs34 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data12.grading !== undefined){
let data15 = data12.grading;
const _errs36 = errors;
const _errs37 = errors;
if(errors === _errs37){
if(typeof data15 === "string"){
if(!pattern5.test(data15)){
validate21.errors = [{instancePath:instancePath+"/cases/" + i1+"/grading",schemaPath:"#/components/schemas/Sha256/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},message:"must match pattern \""+"^[0-9a-f]{64}$"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/cases/" + i1+"/grading",schemaPath:"#/components/schemas/Sha256/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid10 = _errs36 === errors;
}
else {
var valid10 = true;
}
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/cases/" + i1,schemaPath:"#/properties/cases/items/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid9 = _errs30 === errors;
if(!valid9){
break;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs28 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.include !== undefined){
let data16 = data.include;
const _errs39 = errors;
if(errors === _errs39){
if(Array.isArray(data16)){
var valid12 = true;
const len2 = data16.length;
for(let i2=0; i2<len2; i2++){
let data17 = data16[i2];
const _errs41 = errors;
const _errs42 = errors;
if(errors === _errs42){
if(typeof data17 === "string"){
if(!pattern7.test(data17)){
validate21.errors = [{instancePath:instancePath+"/include/" + i2,schemaPath:"#/components/schemas/RelativePath/pattern",keyword:"pattern",params:{pattern: "^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"},message:"must match pattern \""+"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/include/" + i2,schemaPath:"#/components/schemas/RelativePath/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid12 = _errs41 === errors;
if(!valid12){
break;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/include",schemaPath:"#/properties/include/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs39 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.samples !== undefined){
let data18 = data.samples;
const _errs44 = errors;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
validate21.errors = [{instancePath:instancePath+"/samples",schemaPath:"#/properties/samples/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs44){
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 < 1 || isNaN(data18)){
validate21.errors = [{instancePath:instancePath+"/samples",schemaPath:"#/properties/samples/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
var valid0 = _errs44 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.total !== undefined){
let data19 = data.total;
const _errs46 = errors;
const _errs47 = errors;
if(!(((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19))) && (isFinite(data19)))){
validate21.errors = [{instancePath:instancePath+"/total",schemaPath:"#/components/schemas/Count/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs47){
if((typeof data19 == "number") && (isFinite(data19))){
if(data19 < 0 || isNaN(data19)){
validate21.errors = [{instancePath:instancePath+"/total",schemaPath:"#/components/schemas/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
var valid0 = _errs46 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.concurrency !== undefined){
let data20 = data.concurrency;
const _errs49 = errors;
if(!(((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20))) && (isFinite(data20)))){
validate21.errors = [{instancePath:instancePath+"/concurrency",schemaPath:"#/properties/concurrency/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs49){
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 < 1 || isNaN(data20)){
validate21.errors = [{instancePath:instancePath+"/concurrency",schemaPath:"#/properties/concurrency/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
var valid0 = _errs49 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.maxCostUsd !== undefined){
let data21 = data.maxCostUsd;
const _errs51 = errors;
if(!((typeof data21 == "number") && (isFinite(data21)))){
validate21.errors = [{instancePath:instancePath+"/maxCostUsd",schemaPath:"#/properties/maxCostUsd/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
var valid0 = _errs51 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.rerun !== undefined){
const _errs53 = errors;
if(typeof data.rerun !== "boolean"){
validate21.errors = [{instancePath:instancePath+"/rerun",schemaPath:"#/properties/rerun/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs53 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.shard !== undefined){
let data23 = data.shard;
const _errs55 = errors;
const _errs56 = errors;
if(errors === _errs56){
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
let missing2;
if(((data23.index === undefined) && (missing2 = "index")) || ((data23.count === undefined) && (missing2 = "count"))){
validate21.errors = [{instancePath:instancePath+"/shard",schemaPath:"#/components/schemas/EvalShard/required",keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'"}];
return false;
}
else {
if(data23.index !== undefined){
let data24 = data23.index;
const _errs58 = errors;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
validate21.errors = [{instancePath:instancePath+"/shard/index",schemaPath:"#/components/schemas/EvalShard/properties/index/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs58){
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 < 1 || isNaN(data24)){
validate21.errors = [{instancePath:instancePath+"/shard/index",schemaPath:"#/components/schemas/EvalShard/properties/index/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
var valid16 = _errs58 === errors;
}
else {
var valid16 = true;
}
if(valid16){
if(data23.count !== undefined){
let data25 = data23.count;
const _errs60 = errors;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
validate21.errors = [{instancePath:instancePath+"/shard/count",schemaPath:"#/components/schemas/EvalShard/properties/count/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs60){
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 < 1 || isNaN(data25)){
validate21.errors = [{instancePath:instancePath+"/shard/count",schemaPath:"#/components/schemas/EvalShard/properties/count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
var valid16 = _errs60 === errors;
}
else {
var valid16 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/shard",schemaPath:"#/components/schemas/EvalShard/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs55 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.retryOf !== undefined){
let data26 = data.retryOf;
const _errs62 = errors;
const _errs63 = errors;
if(errors === _errs63){
if(typeof data26 === "string"){
if(!pattern4.test(data26)){
validate21.errors = [{instancePath:instancePath+"/retryOf",schemaPath:"#/components/schemas/EvalRunId/pattern",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/retryOf",schemaPath:"#/components/schemas/EvalRunId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs62 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.gradeOf !== undefined){
let data27 = data.gradeOf;
const _errs65 = errors;
const _errs66 = errors;
if(errors === _errs66){
if(typeof data27 === "string"){
if(!pattern4.test(data27)){
validate21.errors = [{instancePath:instancePath+"/gradeOf",schemaPath:"#/components/schemas/EvalRunId/pattern",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/gradeOf",schemaPath:"#/components/schemas/EvalRunId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs65 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.mergeOf !== undefined){
let data28 = data.mergeOf;
const _errs68 = errors;
if(errors === _errs68){
if(Array.isArray(data28)){
var valid19 = true;
const len3 = data28.length;
for(let i3=0; i3<len3; i3++){
let data29 = data28[i3];
const _errs70 = errors;
const _errs71 = errors;
if(errors === _errs71){
if(typeof data29 === "string"){
if(!pattern4.test(data29)){
validate21.errors = [{instancePath:instancePath+"/mergeOf/" + i3,schemaPath:"#/components/schemas/EvalRunId/pattern",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate21.errors = [{instancePath:instancePath+"/mergeOf/" + i3,schemaPath:"#/components/schemas/EvalRunId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid19 = _errs70 === errors;
if(!valid19){
break;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/mergeOf",schemaPath:"#/properties/mergeOf/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs68 === errors;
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
}
}
}
}
}
}
}
}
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
validate21.evaluated = {"props":{"format":true,"id":true,"kind":true,"createdAt":true,"eval":true,"versions":true,"agents":true,"judges":true,"cases":true,"include":true,"samples":true,"total":true,"concurrency":true,"maxCostUsd":true,"rerun":true,"shard":true,"retryOf":true,"gradeOf":true,"mergeOf":true},"dynamicProps":false,"dynamicItems":false};

