// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { RequestContext } from '../types.ts';
import type { Validator } from '../validator.ts';
"use strict";
export const validateRequestContext: Validator<RequestContext> = validate21;
const schema32 = {"x-validator":true,"type":"object","required":["invocation","host","session","workspace","plugin","lineage","terminal"],"properties":{"invocation":{"$ref":"#/components/schemas/JsonObject"},"host":{"$ref":"#/components/schemas/ContextAxis"},"session":{"$ref":"#/components/schemas/ContextAxis"},"workspace":{"$ref":"#/components/schemas/ContextAxis"},"plugin":{"$ref":"#/components/schemas/ContextAxis"},"lineage":{"$ref":"#/components/schemas/ContextAxis"},"terminal":{"$ref":"#/components/schemas/ContextAxis"}}};
const schema33 = {"type":"object","additionalProperties":true};
const schema34 = {"allOf":[{"type":"object","required":["state"],"properties":{"state":{"enum":["available","unavailable"]}}},{"if":{"type":"object","required":["state"],"properties":{"state":{"enum":["available"]}}},"then":{"type":"object","required":["state","source","value"],"properties":{"state":{"type":"string","const":"available"},"source":{"type":"string"},"value":{}}}},{"if":{"type":"object","required":["state"],"properties":{"state":{"enum":["unavailable"]}}},"then":{"type":"object","required":["state","reason"],"properties":{"state":{"type":"string","const":"unavailable"},"reason":{"type":"string"}}}}]};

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
if((((((((data.invocation === undefined) && (missing0 = "invocation")) || ((data.host === undefined) && (missing0 = "host"))) || ((data.session === undefined) && (missing0 = "session"))) || ((data.workspace === undefined) && (missing0 = "workspace"))) || ((data.plugin === undefined) && (missing0 = "plugin"))) || ((data.lineage === undefined) && (missing0 = "lineage"))) || ((data.terminal === undefined) && (missing0 = "terminal"))){
validate21.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.invocation !== undefined){
let data0 = data.invocation;
const _errs1 = errors;
const _errs2 = errors;
if(errors === _errs2){
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
}
else {
validate21.errors = [{instancePath:instancePath+"/invocation",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.host !== undefined){
let data1 = data.host;
const _errs5 = errors;
const _errs7 = errors;
if(errors === _errs7){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing1;
if((data1.state === undefined) && (missing1 = "state")){
validate21.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/0/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
if(data1.state !== undefined){
let data2 = data1.state;
if(!((data2 === "available") || (data2 === "unavailable"))){
validate21.errors = [{instancePath:instancePath+"/host/state",schemaPath:"#/components/schemas/ContextAxis/allOf/0/properties/state/enum",keyword:"enum",params:{allowedValues: schema34.allOf[0].properties.state.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid3 = _errs7 === errors;
if(valid3){
const _errs10 = errors;
const _errs11 = errors;
let valid5 = true;
const _errs12 = errors;
if(errors === _errs12){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing2;
if((data1.state === undefined) && (missing2 = "state")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data1.state !== undefined){
if(!(data1.state === "available")){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
var _valid0 = _errs12 === errors;
errors = _errs11;
if(vErrors !== null){
if(_errs11){
vErrors.length = _errs11;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs15 = errors;
if(errors === _errs15){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing3;
if((((data1.state === undefined) && (missing3 = "state")) || ((data1.source === undefined) && (missing3 = "source"))) || ((data1.value === undefined) && (missing3 = "value"))){
validate21.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/required",keyword:"required",params:{missingProperty: missing3},message:"must have required property '"+missing3+"'"}];
return false;
}
else {
if(data1.state !== undefined){
let data4 = data1.state;
const _errs17 = errors;
if(typeof data4 !== "string"){
validate21.errors = [{instancePath:instancePath+"/host/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("available" !== data4){
validate21.errors = [{instancePath:instancePath+"/host/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/const",keyword:"const",params:{allowedValue: "available"},message:"must be equal to constant"}];
return false;
}
var valid7 = _errs17 === errors;
}
else {
var valid7 = true;
}
if(valid7){
if(data1.source !== undefined){
const _errs19 = errors;
if(typeof data1.source !== "string"){
validate21.errors = [{instancePath:instancePath+"/host/source",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid7 = _errs19 === errors;
}
else {
var valid7 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid0 = _errs15 === errors;
valid5 = _valid0;
if(valid5){
var props0 = {};
props0.state = true;
props0.source = true;
props0.value = true;
}
}
if(!valid5){
const err3 = {instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid3 = _errs10 === errors;
if(valid3){
if(props0 !== true){
props0 = props0 || {};
props0.state = true;
}
const _errs21 = errors;
const _errs22 = errors;
let valid8 = true;
const _errs23 = errors;
if(errors === _errs23){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing4;
if((data1.state === undefined) && (missing4 = "state")){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
else {
if(data1.state !== undefined){
if(!(data1.state === "unavailable")){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
var _valid1 = _errs23 === errors;
errors = _errs22;
if(vErrors !== null){
if(_errs22){
vErrors.length = _errs22;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs26 = errors;
if(errors === _errs26){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing5;
if(((data1.state === undefined) && (missing5 = "state")) || ((data1.reason === undefined) && (missing5 = "reason"))){
validate21.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/required",keyword:"required",params:{missingProperty: missing5},message:"must have required property '"+missing5+"'"}];
return false;
}
else {
if(data1.state !== undefined){
let data7 = data1.state;
const _errs28 = errors;
if(typeof data7 !== "string"){
validate21.errors = [{instancePath:instancePath+"/host/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unavailable" !== data7){
validate21.errors = [{instancePath:instancePath+"/host/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/const",keyword:"const",params:{allowedValue: "unavailable"},message:"must be equal to constant"}];
return false;
}
var valid10 = _errs28 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data1.reason !== undefined){
const _errs30 = errors;
if(typeof data1.reason !== "string"){
validate21.errors = [{instancePath:instancePath+"/host/reason",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid10 = _errs30 === errors;
}
else {
var valid10 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid1 = _errs26 === errors;
valid8 = _valid1;
if(valid8){
var props1 = {};
props1.state = true;
props1.reason = true;
}
}
if(!valid8){
const err7 = {instancePath:instancePath+"/host",schemaPath:"#/components/schemas/ContextAxis/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid3 = _errs21 === errors;
if(valid3){
if(props0 !== true && props1 !== undefined){
if(props1 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props1);
}
}
}
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.session !== undefined){
let data9 = data.session;
const _errs32 = errors;
const _errs34 = errors;
if(errors === _errs34){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
let missing6;
if((data9.state === undefined) && (missing6 = "state")){
validate21.errors = [{instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/0/required",keyword:"required",params:{missingProperty: missing6},message:"must have required property '"+missing6+"'"}];
return false;
}
else {
if(data9.state !== undefined){
let data10 = data9.state;
if(!((data10 === "available") || (data10 === "unavailable"))){
validate21.errors = [{instancePath:instancePath+"/session/state",schemaPath:"#/components/schemas/ContextAxis/allOf/0/properties/state/enum",keyword:"enum",params:{allowedValues: schema34.allOf[0].properties.state.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid12 = _errs34 === errors;
if(valid12){
const _errs37 = errors;
const _errs38 = errors;
let valid14 = true;
const _errs39 = errors;
if(errors === _errs39){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
let missing7;
if((data9.state === undefined) && (missing7 = "state")){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
else {
if(data9.state !== undefined){
if(!(data9.state === "available")){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var _valid2 = _errs39 === errors;
errors = _errs38;
if(vErrors !== null){
if(_errs38){
vErrors.length = _errs38;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs42 = errors;
if(errors === _errs42){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
let missing8;
if((((data9.state === undefined) && (missing8 = "state")) || ((data9.source === undefined) && (missing8 = "source"))) || ((data9.value === undefined) && (missing8 = "value"))){
validate21.errors = [{instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/required",keyword:"required",params:{missingProperty: missing8},message:"must have required property '"+missing8+"'"}];
return false;
}
else {
if(data9.state !== undefined){
let data12 = data9.state;
const _errs44 = errors;
if(typeof data12 !== "string"){
validate21.errors = [{instancePath:instancePath+"/session/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("available" !== data12){
validate21.errors = [{instancePath:instancePath+"/session/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/const",keyword:"const",params:{allowedValue: "available"},message:"must be equal to constant"}];
return false;
}
var valid16 = _errs44 === errors;
}
else {
var valid16 = true;
}
if(valid16){
if(data9.source !== undefined){
const _errs46 = errors;
if(typeof data9.source !== "string"){
validate21.errors = [{instancePath:instancePath+"/session/source",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid16 = _errs46 === errors;
}
else {
var valid16 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid2 = _errs42 === errors;
valid14 = _valid2;
if(valid14){
var props2 = {};
props2.state = true;
props2.source = true;
props2.value = true;
}
}
if(!valid14){
const err11 = {instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid12 = _errs37 === errors;
if(valid12){
if(props2 !== true){
props2 = props2 || {};
props2.state = true;
}
const _errs48 = errors;
const _errs49 = errors;
let valid17 = true;
const _errs50 = errors;
if(errors === _errs50){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
let missing9;
if((data9.state === undefined) && (missing9 = "state")){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
if(data9.state !== undefined){
if(!(data9.state === "unavailable")){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
}
else {
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
var _valid3 = _errs50 === errors;
errors = _errs49;
if(vErrors !== null){
if(_errs49){
vErrors.length = _errs49;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs53 = errors;
if(errors === _errs53){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
let missing10;
if(((data9.state === undefined) && (missing10 = "state")) || ((data9.reason === undefined) && (missing10 = "reason"))){
validate21.errors = [{instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/required",keyword:"required",params:{missingProperty: missing10},message:"must have required property '"+missing10+"'"}];
return false;
}
else {
if(data9.state !== undefined){
let data15 = data9.state;
const _errs55 = errors;
if(typeof data15 !== "string"){
validate21.errors = [{instancePath:instancePath+"/session/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unavailable" !== data15){
validate21.errors = [{instancePath:instancePath+"/session/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/const",keyword:"const",params:{allowedValue: "unavailable"},message:"must be equal to constant"}];
return false;
}
var valid19 = _errs55 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data9.reason !== undefined){
const _errs57 = errors;
if(typeof data9.reason !== "string"){
validate21.errors = [{instancePath:instancePath+"/session/reason",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid19 = _errs57 === errors;
}
else {
var valid19 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid3 = _errs53 === errors;
valid17 = _valid3;
if(valid17){
var props3 = {};
props3.state = true;
props3.reason = true;
}
}
if(!valid17){
const err15 = {instancePath:instancePath+"/session",schemaPath:"#/components/schemas/ContextAxis/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid12 = _errs48 === errors;
if(valid12){
if(props2 !== true && props3 !== undefined){
if(props3 === true){
props2 = true;
}
else {
props2 = props2 || {};
Object.assign(props2, props3);
}
}
}
}
}
var valid0 = _errs32 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.workspace !== undefined){
let data17 = data.workspace;
const _errs59 = errors;
const _errs61 = errors;
if(errors === _errs61){
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
let missing11;
if((data17.state === undefined) && (missing11 = "state")){
validate21.errors = [{instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/0/required",keyword:"required",params:{missingProperty: missing11},message:"must have required property '"+missing11+"'"}];
return false;
}
else {
if(data17.state !== undefined){
let data18 = data17.state;
if(!((data18 === "available") || (data18 === "unavailable"))){
validate21.errors = [{instancePath:instancePath+"/workspace/state",schemaPath:"#/components/schemas/ContextAxis/allOf/0/properties/state/enum",keyword:"enum",params:{allowedValues: schema34.allOf[0].properties.state.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid21 = _errs61 === errors;
if(valid21){
const _errs64 = errors;
const _errs65 = errors;
let valid23 = true;
const _errs66 = errors;
if(errors === _errs66){
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
let missing12;
if((data17.state === undefined) && (missing12 = "state")){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
else {
if(data17.state !== undefined){
if(!(data17.state === "available")){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
}
else {
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var _valid4 = _errs66 === errors;
errors = _errs65;
if(vErrors !== null){
if(_errs65){
vErrors.length = _errs65;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs69 = errors;
if(errors === _errs69){
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
let missing13;
if((((data17.state === undefined) && (missing13 = "state")) || ((data17.source === undefined) && (missing13 = "source"))) || ((data17.value === undefined) && (missing13 = "value"))){
validate21.errors = [{instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/required",keyword:"required",params:{missingProperty: missing13},message:"must have required property '"+missing13+"'"}];
return false;
}
else {
if(data17.state !== undefined){
let data20 = data17.state;
const _errs71 = errors;
if(typeof data20 !== "string"){
validate21.errors = [{instancePath:instancePath+"/workspace/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("available" !== data20){
validate21.errors = [{instancePath:instancePath+"/workspace/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/const",keyword:"const",params:{allowedValue: "available"},message:"must be equal to constant"}];
return false;
}
var valid25 = _errs71 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data17.source !== undefined){
const _errs73 = errors;
if(typeof data17.source !== "string"){
validate21.errors = [{instancePath:instancePath+"/workspace/source",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid25 = _errs73 === errors;
}
else {
var valid25 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid4 = _errs69 === errors;
valid23 = _valid4;
if(valid23){
var props4 = {};
props4.state = true;
props4.source = true;
props4.value = true;
}
}
if(!valid23){
const err19 = {instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid21 = _errs64 === errors;
if(valid21){
if(props4 !== true){
props4 = props4 || {};
props4.state = true;
}
const _errs75 = errors;
const _errs76 = errors;
let valid26 = true;
const _errs77 = errors;
if(errors === _errs77){
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
let missing14;
if((data17.state === undefined) && (missing14 = "state")){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
else {
if(data17.state !== undefined){
if(!(data17.state === "unavailable")){
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
}
else {
const err22 = {};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
var _valid5 = _errs77 === errors;
errors = _errs76;
if(vErrors !== null){
if(_errs76){
vErrors.length = _errs76;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs80 = errors;
if(errors === _errs80){
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
let missing15;
if(((data17.state === undefined) && (missing15 = "state")) || ((data17.reason === undefined) && (missing15 = "reason"))){
validate21.errors = [{instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/required",keyword:"required",params:{missingProperty: missing15},message:"must have required property '"+missing15+"'"}];
return false;
}
else {
if(data17.state !== undefined){
let data23 = data17.state;
const _errs82 = errors;
if(typeof data23 !== "string"){
validate21.errors = [{instancePath:instancePath+"/workspace/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unavailable" !== data23){
validate21.errors = [{instancePath:instancePath+"/workspace/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/const",keyword:"const",params:{allowedValue: "unavailable"},message:"must be equal to constant"}];
return false;
}
var valid28 = _errs82 === errors;
}
else {
var valid28 = true;
}
if(valid28){
if(data17.reason !== undefined){
const _errs84 = errors;
if(typeof data17.reason !== "string"){
validate21.errors = [{instancePath:instancePath+"/workspace/reason",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid28 = _errs84 === errors;
}
else {
var valid28 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid5 = _errs80 === errors;
valid26 = _valid5;
if(valid26){
var props5 = {};
props5.state = true;
props5.reason = true;
}
}
if(!valid26){
const err23 = {instancePath:instancePath+"/workspace",schemaPath:"#/components/schemas/ContextAxis/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid21 = _errs75 === errors;
if(valid21){
if(props4 !== true && props5 !== undefined){
if(props5 === true){
props4 = true;
}
else {
props4 = props4 || {};
Object.assign(props4, props5);
}
}
}
}
}
var valid0 = _errs59 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.plugin !== undefined){
let data25 = data.plugin;
const _errs86 = errors;
const _errs88 = errors;
if(errors === _errs88){
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
let missing16;
if((data25.state === undefined) && (missing16 = "state")){
validate21.errors = [{instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/0/required",keyword:"required",params:{missingProperty: missing16},message:"must have required property '"+missing16+"'"}];
return false;
}
else {
if(data25.state !== undefined){
let data26 = data25.state;
if(!((data26 === "available") || (data26 === "unavailable"))){
validate21.errors = [{instancePath:instancePath+"/plugin/state",schemaPath:"#/components/schemas/ContextAxis/allOf/0/properties/state/enum",keyword:"enum",params:{allowedValues: schema34.allOf[0].properties.state.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid30 = _errs88 === errors;
if(valid30){
const _errs91 = errors;
const _errs92 = errors;
let valid32 = true;
const _errs93 = errors;
if(errors === _errs93){
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
let missing17;
if((data25.state === undefined) && (missing17 = "state")){
const err24 = {};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
else {
if(data25.state !== undefined){
if(!(data25.state === "available")){
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
}
else {
const err26 = {};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
var _valid6 = _errs93 === errors;
errors = _errs92;
if(vErrors !== null){
if(_errs92){
vErrors.length = _errs92;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs96 = errors;
if(errors === _errs96){
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
let missing18;
if((((data25.state === undefined) && (missing18 = "state")) || ((data25.source === undefined) && (missing18 = "source"))) || ((data25.value === undefined) && (missing18 = "value"))){
validate21.errors = [{instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/required",keyword:"required",params:{missingProperty: missing18},message:"must have required property '"+missing18+"'"}];
return false;
}
else {
if(data25.state !== undefined){
let data28 = data25.state;
const _errs98 = errors;
if(typeof data28 !== "string"){
validate21.errors = [{instancePath:instancePath+"/plugin/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("available" !== data28){
validate21.errors = [{instancePath:instancePath+"/plugin/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/const",keyword:"const",params:{allowedValue: "available"},message:"must be equal to constant"}];
return false;
}
var valid34 = _errs98 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data25.source !== undefined){
const _errs100 = errors;
if(typeof data25.source !== "string"){
validate21.errors = [{instancePath:instancePath+"/plugin/source",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid34 = _errs100 === errors;
}
else {
var valid34 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid6 = _errs96 === errors;
valid32 = _valid6;
if(valid32){
var props6 = {};
props6.state = true;
props6.source = true;
props6.value = true;
}
}
if(!valid32){
const err27 = {instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid30 = _errs91 === errors;
if(valid30){
if(props6 !== true){
props6 = props6 || {};
props6.state = true;
}
const _errs102 = errors;
const _errs103 = errors;
let valid35 = true;
const _errs104 = errors;
if(errors === _errs104){
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
let missing19;
if((data25.state === undefined) && (missing19 = "state")){
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
else {
if(data25.state !== undefined){
if(!(data25.state === "unavailable")){
const err29 = {};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
}
}
else {
const err30 = {};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
var _valid7 = _errs104 === errors;
errors = _errs103;
if(vErrors !== null){
if(_errs103){
vErrors.length = _errs103;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs107 = errors;
if(errors === _errs107){
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
let missing20;
if(((data25.state === undefined) && (missing20 = "state")) || ((data25.reason === undefined) && (missing20 = "reason"))){
validate21.errors = [{instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/required",keyword:"required",params:{missingProperty: missing20},message:"must have required property '"+missing20+"'"}];
return false;
}
else {
if(data25.state !== undefined){
let data31 = data25.state;
const _errs109 = errors;
if(typeof data31 !== "string"){
validate21.errors = [{instancePath:instancePath+"/plugin/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unavailable" !== data31){
validate21.errors = [{instancePath:instancePath+"/plugin/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/const",keyword:"const",params:{allowedValue: "unavailable"},message:"must be equal to constant"}];
return false;
}
var valid37 = _errs109 === errors;
}
else {
var valid37 = true;
}
if(valid37){
if(data25.reason !== undefined){
const _errs111 = errors;
if(typeof data25.reason !== "string"){
validate21.errors = [{instancePath:instancePath+"/plugin/reason",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid37 = _errs111 === errors;
}
else {
var valid37 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid7 = _errs107 === errors;
valid35 = _valid7;
if(valid35){
var props7 = {};
props7.state = true;
props7.reason = true;
}
}
if(!valid35){
const err31 = {instancePath:instancePath+"/plugin",schemaPath:"#/components/schemas/ContextAxis/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid30 = _errs102 === errors;
if(valid30){
if(props6 !== true && props7 !== undefined){
if(props7 === true){
props6 = true;
}
else {
props6 = props6 || {};
Object.assign(props6, props7);
}
}
}
}
}
var valid0 = _errs86 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.lineage !== undefined){
let data33 = data.lineage;
const _errs113 = errors;
const _errs115 = errors;
if(errors === _errs115){
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
let missing21;
if((data33.state === undefined) && (missing21 = "state")){
validate21.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/0/required",keyword:"required",params:{missingProperty: missing21},message:"must have required property '"+missing21+"'"}];
return false;
}
else {
if(data33.state !== undefined){
let data34 = data33.state;
if(!((data34 === "available") || (data34 === "unavailable"))){
validate21.errors = [{instancePath:instancePath+"/lineage/state",schemaPath:"#/components/schemas/ContextAxis/allOf/0/properties/state/enum",keyword:"enum",params:{allowedValues: schema34.allOf[0].properties.state.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid39 = _errs115 === errors;
if(valid39){
const _errs118 = errors;
const _errs119 = errors;
let valid41 = true;
const _errs120 = errors;
if(errors === _errs120){
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
let missing22;
if((data33.state === undefined) && (missing22 = "state")){
const err32 = {};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
else {
if(data33.state !== undefined){
if(!(data33.state === "available")){
const err33 = {};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
}
else {
const err34 = {};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
var _valid8 = _errs120 === errors;
errors = _errs119;
if(vErrors !== null){
if(_errs119){
vErrors.length = _errs119;
}
else {
vErrors = null;
}
}
if(_valid8){
const _errs123 = errors;
if(errors === _errs123){
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
let missing23;
if((((data33.state === undefined) && (missing23 = "state")) || ((data33.source === undefined) && (missing23 = "source"))) || ((data33.value === undefined) && (missing23 = "value"))){
validate21.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/required",keyword:"required",params:{missingProperty: missing23},message:"must have required property '"+missing23+"'"}];
return false;
}
else {
if(data33.state !== undefined){
let data36 = data33.state;
const _errs125 = errors;
if(typeof data36 !== "string"){
validate21.errors = [{instancePath:instancePath+"/lineage/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("available" !== data36){
validate21.errors = [{instancePath:instancePath+"/lineage/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/const",keyword:"const",params:{allowedValue: "available"},message:"must be equal to constant"}];
return false;
}
var valid43 = _errs125 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data33.source !== undefined){
const _errs127 = errors;
if(typeof data33.source !== "string"){
validate21.errors = [{instancePath:instancePath+"/lineage/source",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid43 = _errs127 === errors;
}
else {
var valid43 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid8 = _errs123 === errors;
valid41 = _valid8;
if(valid41){
var props8 = {};
props8.state = true;
props8.source = true;
props8.value = true;
}
}
if(!valid41){
const err35 = {instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid39 = _errs118 === errors;
if(valid39){
if(props8 !== true){
props8 = props8 || {};
props8.state = true;
}
const _errs129 = errors;
const _errs130 = errors;
let valid44 = true;
const _errs131 = errors;
if(errors === _errs131){
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
let missing24;
if((data33.state === undefined) && (missing24 = "state")){
const err36 = {};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
else {
if(data33.state !== undefined){
if(!(data33.state === "unavailable")){
const err37 = {};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
}
else {
const err38 = {};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
var _valid9 = _errs131 === errors;
errors = _errs130;
if(vErrors !== null){
if(_errs130){
vErrors.length = _errs130;
}
else {
vErrors = null;
}
}
if(_valid9){
const _errs134 = errors;
if(errors === _errs134){
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
let missing25;
if(((data33.state === undefined) && (missing25 = "state")) || ((data33.reason === undefined) && (missing25 = "reason"))){
validate21.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/required",keyword:"required",params:{missingProperty: missing25},message:"must have required property '"+missing25+"'"}];
return false;
}
else {
if(data33.state !== undefined){
let data39 = data33.state;
const _errs136 = errors;
if(typeof data39 !== "string"){
validate21.errors = [{instancePath:instancePath+"/lineage/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unavailable" !== data39){
validate21.errors = [{instancePath:instancePath+"/lineage/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/const",keyword:"const",params:{allowedValue: "unavailable"},message:"must be equal to constant"}];
return false;
}
var valid46 = _errs136 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data33.reason !== undefined){
const _errs138 = errors;
if(typeof data33.reason !== "string"){
validate21.errors = [{instancePath:instancePath+"/lineage/reason",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid46 = _errs138 === errors;
}
else {
var valid46 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid9 = _errs134 === errors;
valid44 = _valid9;
if(valid44){
var props9 = {};
props9.state = true;
props9.reason = true;
}
}
if(!valid44){
const err39 = {instancePath:instancePath+"/lineage",schemaPath:"#/components/schemas/ContextAxis/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid39 = _errs129 === errors;
if(valid39){
if(props8 !== true && props9 !== undefined){
if(props9 === true){
props8 = true;
}
else {
props8 = props8 || {};
Object.assign(props8, props9);
}
}
}
}
}
var valid0 = _errs113 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.terminal !== undefined){
let data41 = data.terminal;
const _errs140 = errors;
const _errs142 = errors;
if(errors === _errs142){
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
let missing26;
if((data41.state === undefined) && (missing26 = "state")){
validate21.errors = [{instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/0/required",keyword:"required",params:{missingProperty: missing26},message:"must have required property '"+missing26+"'"}];
return false;
}
else {
if(data41.state !== undefined){
let data42 = data41.state;
if(!((data42 === "available") || (data42 === "unavailable"))){
validate21.errors = [{instancePath:instancePath+"/terminal/state",schemaPath:"#/components/schemas/ContextAxis/allOf/0/properties/state/enum",keyword:"enum",params:{allowedValues: schema34.allOf[0].properties.state.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid48 = _errs142 === errors;
if(valid48){
const _errs145 = errors;
const _errs146 = errors;
let valid50 = true;
const _errs147 = errors;
if(errors === _errs147){
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
let missing27;
if((data41.state === undefined) && (missing27 = "state")){
const err40 = {};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
else {
if(data41.state !== undefined){
if(!(data41.state === "available")){
const err41 = {};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
}
}
else {
const err42 = {};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
var _valid10 = _errs147 === errors;
errors = _errs146;
if(vErrors !== null){
if(_errs146){
vErrors.length = _errs146;
}
else {
vErrors = null;
}
}
if(_valid10){
const _errs150 = errors;
if(errors === _errs150){
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
let missing28;
if((((data41.state === undefined) && (missing28 = "state")) || ((data41.source === undefined) && (missing28 = "source"))) || ((data41.value === undefined) && (missing28 = "value"))){
validate21.errors = [{instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/required",keyword:"required",params:{missingProperty: missing28},message:"must have required property '"+missing28+"'"}];
return false;
}
else {
if(data41.state !== undefined){
let data44 = data41.state;
const _errs152 = errors;
if(typeof data44 !== "string"){
validate21.errors = [{instancePath:instancePath+"/terminal/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("available" !== data44){
validate21.errors = [{instancePath:instancePath+"/terminal/state",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/state/const",keyword:"const",params:{allowedValue: "available"},message:"must be equal to constant"}];
return false;
}
var valid52 = _errs152 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data41.source !== undefined){
const _errs154 = errors;
if(typeof data41.source !== "string"){
validate21.errors = [{instancePath:instancePath+"/terminal/source",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/properties/source/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid52 = _errs154 === errors;
}
else {
var valid52 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid10 = _errs150 === errors;
valid50 = _valid10;
if(valid50){
var props10 = {};
props10.state = true;
props10.source = true;
props10.value = true;
}
}
if(!valid50){
const err43 = {instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid48 = _errs145 === errors;
if(valid48){
if(props10 !== true){
props10 = props10 || {};
props10.state = true;
}
const _errs156 = errors;
const _errs157 = errors;
let valid53 = true;
const _errs158 = errors;
if(errors === _errs158){
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
let missing29;
if((data41.state === undefined) && (missing29 = "state")){
const err44 = {};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
else {
if(data41.state !== undefined){
if(!(data41.state === "unavailable")){
const err45 = {};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
}
}
else {
const err46 = {};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
var _valid11 = _errs158 === errors;
errors = _errs157;
if(vErrors !== null){
if(_errs157){
vErrors.length = _errs157;
}
else {
vErrors = null;
}
}
if(_valid11){
const _errs161 = errors;
if(errors === _errs161){
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
let missing30;
if(((data41.state === undefined) && (missing30 = "state")) || ((data41.reason === undefined) && (missing30 = "reason"))){
validate21.errors = [{instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/required",keyword:"required",params:{missingProperty: missing30},message:"must have required property '"+missing30+"'"}];
return false;
}
else {
if(data41.state !== undefined){
let data47 = data41.state;
const _errs163 = errors;
if(typeof data47 !== "string"){
validate21.errors = [{instancePath:instancePath+"/terminal/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unavailable" !== data47){
validate21.errors = [{instancePath:instancePath+"/terminal/state",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/state/const",keyword:"const",params:{allowedValue: "unavailable"},message:"must be equal to constant"}];
return false;
}
var valid55 = _errs163 === errors;
}
else {
var valid55 = true;
}
if(valid55){
if(data41.reason !== undefined){
const _errs165 = errors;
if(typeof data41.reason !== "string"){
validate21.errors = [{instancePath:instancePath+"/terminal/reason",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/properties/reason/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid55 = _errs165 === errors;
}
else {
var valid55 = true;
}
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid11 = _errs161 === errors;
valid53 = _valid11;
if(valid53){
var props11 = {};
props11.state = true;
props11.reason = true;
}
}
if(!valid53){
const err47 = {instancePath:instancePath+"/terminal",schemaPath:"#/components/schemas/ContextAxis/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
validate21.errors = vErrors;
return false;
}
var valid48 = _errs156 === errors;
if(valid48){
if(props10 !== true && props11 !== undefined){
if(props11 === true){
props10 = true;
}
else {
props10 = props10 || {};
Object.assign(props10, props11);
}
}
}
}
}
var valid0 = _errs140 === errors;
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
else {
validate21.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate21.errors = vErrors;
return errors === 0;
}
validate21.evaluated = {"props":{"invocation":true,"host":true,"session":true,"workspace":true,"plugin":true,"lineage":true,"terminal":true},"dynamicProps":false,"dynamicItems":false};

