// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { AgentDocument } from '../types.ts';
import type { Validator } from '../validator.ts';
"use strict";
export const validateAgentDocument: Validator<AgentDocument> = validate21;
const schema32 = {"x-validator":true,"type":"object","required":["version","status","root"],"properties":{"version":{"type":"integer","const":1},"status":{"type":"string","enum":["success","represented-error","failed"]},"root":{"$ref":"#/components/schemas/DocumentNode"},"value":{}}};
const schema33 = {"allOf":[{"type":"object","required":["kind"],"properties":{"kind":{"enum":["result","text","markdown","context","json","progress","image","audio","resource","error"]}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["result"]}}},"then":{"$ref":"#/components/schemas/ResultNode"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text","markdown","context"]}}},"then":{"$ref":"#/components/schemas/TextNode"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["json"]}}},"then":{"$ref":"#/components/schemas/JsonNode"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["progress"]}}},"then":{"$ref":"#/components/schemas/ProgressNode"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["image","audio"]}}},"then":{"$ref":"#/components/schemas/MediaNode"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["resource"]}}},"then":{"$ref":"#/components/schemas/ResourceNode"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["error"]}}},"then":{"$ref":"#/components/schemas/ErrorNode"}}]};
const schema36 = {"type":"object","required":["kind","text"],"properties":{"kind":{"type":"string","enum":["text","markdown","context"]},"text":{"type":"string"}}};
const schema37 = {"type":"object","required":["kind","value"],"properties":{"kind":{"type":"string","const":"json"},"value":{}}};
const schema40 = {"type":"object","required":["kind","data","mimeType"],"properties":{"kind":{"type":"string","enum":["image","audio"]},"data":{"type":"string"},"mimeType":{"type":"string"}}};
const schema41 = {"type":"object","required":["kind","name","uri"],"properties":{"kind":{"type":"string","const":"resource"},"name":{"type":"string"},"uri":{"type":"string"},"mimeType":{"type":"string"}}};
const schema42 = {"type":"object","required":["kind","code","message"],"properties":{"kind":{"type":"string","const":"error"},"code":{"type":"string"},"message":{"type":"string"}}};
const schema34 = {"type":"object","required":["kind","children"],"properties":{"kind":{"type":"string","const":"result"},"children":{"type":"array","items":{"$ref":"#/components/schemas/DocumentNode"}},"metadata":{"$ref":"#/components/schemas/JsonObject"}}};
const schema35 = {"type":"object","additionalProperties":true};
const wrapper0 = {validate: validate22};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate23.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.kind === undefined) && (missing0 = "kind")) || ((data.children === undefined) && (missing0 = "children"))){
validate23.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data0 = data.kind;
const _errs1 = errors;
if(typeof data0 !== "string"){
validate23.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("result" !== data0){
validate23.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue: "result"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.children !== undefined){
let data1 = data.children;
const _errs3 = errors;
if(errors === _errs3){
if(Array.isArray(data1)){
var valid1 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
const _errs5 = errors;
if(!(wrapper0.validate(data1[i0], {instancePath:instancePath+"/children/" + i0,parentData:data1,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
errors = vErrors.length;
}
var valid1 = _errs5 === errors;
if(!valid1){
break;
}
}
}
else {
validate23.errors = [{instancePath:instancePath+"/children",schemaPath:"#/properties/children/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.metadata !== undefined){
let data3 = data.metadata;
const _errs6 = errors;
const _errs7 = errors;
if(errors === _errs7){
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
}
else {
validate23.errors = [{instancePath:instancePath+"/metadata",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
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
else {
validate23.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate23.errors = vErrors;
return errors === 0;
}
validate23.evaluated = {"props":{"kind":true,"children":true,"metadata":true},"dynamicProps":false,"dynamicItems":false};

const schema38 = {"allOf":[{"$ref":"#/components/schemas/Progress"},{"type":"object","required":["kind"],"properties":{"kind":{"type":"string","const":"progress"}}}]};
const schema39 = {"type":"object","required":["completed"],"properties":{"completed":{"type":"number"},"total":{"type":"number"},"message":{"type":"string"}}};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate25.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.completed === undefined) && (missing0 = "completed")){
validate25.errors = [{instancePath,schemaPath:"#/components/schemas/Progress/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.completed !== undefined){
let data0 = data.completed;
const _errs3 = errors;
if(!((typeof data0 == "number") && (isFinite(data0)))){
validate25.errors = [{instancePath:instancePath+"/completed",schemaPath:"#/components/schemas/Progress/properties/completed/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
var valid2 = _errs3 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.total !== undefined){
let data1 = data.total;
const _errs5 = errors;
if(!((typeof data1 == "number") && (isFinite(data1)))){
validate25.errors = [{instancePath:instancePath+"/total",schemaPath:"#/components/schemas/Progress/properties/total/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
var valid2 = _errs5 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.message !== undefined){
const _errs7 = errors;
if(typeof data.message !== "string"){
validate25.errors = [{instancePath:instancePath+"/message",schemaPath:"#/components/schemas/Progress/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid2 = _errs7 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
else {
validate25.errors = [{instancePath,schemaPath:"#/components/schemas/Progress/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs0 === errors;
if(valid0){
const _errs9 = errors;
if(errors === _errs9){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.kind === undefined) && (missing1 = "kind")){
validate25.errors = [{instancePath,schemaPath:"#/allOf/1/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data3 = data.kind;
if(typeof data3 !== "string"){
validate25.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/allOf/1/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("progress" !== data3){
validate25.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/allOf/1/properties/kind/const",keyword:"const",params:{allowedValue: "progress"},message:"must be equal to constant"}];
return false;
}
}
}
}
else {
validate25.errors = [{instancePath,schemaPath:"#/allOf/1/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs9 === errors;
}
validate25.errors = vErrors;
return errors === 0;
}
validate25.evaluated = {"props":{"kind":true,"completed":true,"total":true,"message":true},"dynamicProps":false,"dynamicItems":false};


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
const _errs0 = errors;
if(errors === _errs0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate22.errors = [{instancePath,schemaPath:"#/allOf/0/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data0 = data.kind;
if(!((((((((((data0 === "result") || (data0 === "text")) || (data0 === "markdown")) || (data0 === "context")) || (data0 === "json")) || (data0 === "progress")) || (data0 === "image")) || (data0 === "audio")) || (data0 === "resource")) || (data0 === "error"))){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/allOf/0/properties/kind/enum",keyword:"enum",params:{allowedValues: schema33.allOf[0].properties.kind.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate22.errors = [{instancePath,schemaPath:"#/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs0 === errors;
if(valid0){
const _errs3 = errors;
const _errs4 = errors;
let valid2 = true;
const _errs5 = errors;
if(errors === _errs5){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.kind === undefined) && (missing1 = "kind")){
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
if(data.kind !== undefined){
if(!(data.kind === "result")){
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
var _valid0 = _errs5 === errors;
errors = _errs4;
if(vErrors !== null){
if(_errs4){
vErrors.length = _errs4;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs8 = errors;
if(!(validate23(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
var _valid0 = _errs8 === errors;
valid2 = _valid0;
if(valid2){
var props0 = {};
props0.kind = true;
props0.children = true;
props0.metadata = true;
}
}
if(!valid2){
const err3 = {instancePath,schemaPath:"#/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
validate22.errors = vErrors;
return false;
}
var valid0 = _errs3 === errors;
if(valid0){
if(props0 !== true){
props0 = props0 || {};
props0.kind = true;
}
const _errs9 = errors;
const _errs10 = errors;
let valid4 = true;
const _errs11 = errors;
if(errors === _errs11){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.kind === undefined) && (missing2 = "kind")){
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
if(data.kind !== undefined){
let data2 = data.kind;
if(!(((data2 === "text") || (data2 === "markdown")) || (data2 === "context"))){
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
var _valid1 = _errs11 === errors;
errors = _errs10;
if(vErrors !== null){
if(_errs10){
vErrors.length = _errs10;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs14 = errors;
const _errs15 = errors;
if(errors === _errs15){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if(((data.kind === undefined) && (missing3 = "kind")) || ((data.text === undefined) && (missing3 = "text"))){
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/TextNode/required",keyword:"required",params:{missingProperty: missing3},message:"must have required property '"+missing3+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data3 = data.kind;
const _errs17 = errors;
if(typeof data3 !== "string"){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/TextNode/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data3 === "text") || (data3 === "markdown")) || (data3 === "context"))){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/TextNode/properties/kind/enum",keyword:"enum",params:{allowedValues: schema36.properties.kind.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid7 = _errs17 === errors;
}
else {
var valid7 = true;
}
if(valid7){
if(data.text !== undefined){
const _errs19 = errors;
if(typeof data.text !== "string"){
validate22.errors = [{instancePath:instancePath+"/text",schemaPath:"#/components/schemas/TextNode/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/TextNode/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid1 = _errs14 === errors;
valid4 = _valid1;
if(valid4){
var props1 = {};
props1.kind = true;
props1.text = true;
}
}
if(!valid4){
const err7 = {instancePath,schemaPath:"#/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
validate22.errors = vErrors;
return false;
}
var valid0 = _errs9 === errors;
if(valid0){
if(props0 !== true && props1 !== undefined){
if(props1 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props1);
}
}
const _errs21 = errors;
const _errs22 = errors;
let valid8 = true;
const _errs23 = errors;
if(errors === _errs23){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if((data.kind === undefined) && (missing4 = "kind")){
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
if(data.kind !== undefined){
if(!(data.kind === "json")){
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
var _valid2 = _errs23 === errors;
errors = _errs22;
if(vErrors !== null){
if(_errs22){
vErrors.length = _errs22;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs26 = errors;
const _errs27 = errors;
if(errors === _errs27){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing5;
if(((data.kind === undefined) && (missing5 = "kind")) || ((data.value === undefined) && (missing5 = "value"))){
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/JsonNode/required",keyword:"required",params:{missingProperty: missing5},message:"must have required property '"+missing5+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data6 = data.kind;
if(typeof data6 !== "string"){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/JsonNode/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("json" !== data6){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/JsonNode/properties/kind/const",keyword:"const",params:{allowedValue: "json"},message:"must be equal to constant"}];
return false;
}
}
}
}
else {
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/JsonNode/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid2 = _errs26 === errors;
valid8 = _valid2;
if(valid8){
var props2 = {};
props2.kind = true;
props2.value = true;
}
}
if(!valid8){
const err11 = {instancePath,schemaPath:"#/allOf/3/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
validate22.errors = vErrors;
return false;
}
var valid0 = _errs21 === errors;
if(valid0){
if(props0 !== true && props2 !== undefined){
if(props2 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props2);
}
}
const _errs31 = errors;
const _errs32 = errors;
let valid12 = true;
const _errs33 = errors;
if(errors === _errs33){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing6;
if((data.kind === undefined) && (missing6 = "kind")){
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
if(data.kind !== undefined){
if(!(data.kind === "progress")){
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
var _valid3 = _errs33 === errors;
errors = _errs32;
if(vErrors !== null){
if(_errs32){
vErrors.length = _errs32;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs36 = errors;
if(!(validate25(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
var _valid3 = _errs36 === errors;
valid12 = _valid3;
if(valid12){
var props3 = {};
props3.kind = true;
props3.completed = true;
props3.total = true;
props3.message = true;
}
}
if(!valid12){
const err15 = {instancePath,schemaPath:"#/allOf/4/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
validate22.errors = vErrors;
return false;
}
var valid0 = _errs31 === errors;
if(valid0){
if(props0 !== true && props3 !== undefined){
if(props3 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props3);
}
}
const _errs37 = errors;
const _errs38 = errors;
let valid14 = true;
const _errs39 = errors;
if(errors === _errs39){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing7;
if((data.kind === undefined) && (missing7 = "kind")){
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
if(data.kind !== undefined){
let data8 = data.kind;
if(!((data8 === "image") || (data8 === "audio"))){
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
var _valid4 = _errs39 === errors;
errors = _errs38;
if(vErrors !== null){
if(_errs38){
vErrors.length = _errs38;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs42 = errors;
const _errs43 = errors;
if(errors === _errs43){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing8;
if((((data.kind === undefined) && (missing8 = "kind")) || ((data.data === undefined) && (missing8 = "data"))) || ((data.mimeType === undefined) && (missing8 = "mimeType"))){
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/MediaNode/required",keyword:"required",params:{missingProperty: missing8},message:"must have required property '"+missing8+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data9 = data.kind;
const _errs45 = errors;
if(typeof data9 !== "string"){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/MediaNode/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data9 === "image") || (data9 === "audio"))){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/MediaNode/properties/kind/enum",keyword:"enum",params:{allowedValues: schema40.properties.kind.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid17 = _errs45 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data.data !== undefined){
const _errs47 = errors;
if(typeof data.data !== "string"){
validate22.errors = [{instancePath:instancePath+"/data",schemaPath:"#/components/schemas/MediaNode/properties/data/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid17 = _errs47 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data.mimeType !== undefined){
const _errs49 = errors;
if(typeof data.mimeType !== "string"){
validate22.errors = [{instancePath:instancePath+"/mimeType",schemaPath:"#/components/schemas/MediaNode/properties/mimeType/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid17 = _errs49 === errors;
}
else {
var valid17 = true;
}
}
}
}
}
else {
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/MediaNode/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid4 = _errs42 === errors;
valid14 = _valid4;
if(valid14){
var props4 = {};
props4.kind = true;
props4.data = true;
props4.mimeType = true;
}
}
if(!valid14){
const err19 = {instancePath,schemaPath:"#/allOf/5/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
validate22.errors = vErrors;
return false;
}
var valid0 = _errs37 === errors;
if(valid0){
if(props0 !== true && props4 !== undefined){
if(props4 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props4);
}
}
const _errs51 = errors;
const _errs52 = errors;
let valid18 = true;
const _errs53 = errors;
if(errors === _errs53){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing9;
if((data.kind === undefined) && (missing9 = "kind")){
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
if(data.kind !== undefined){
if(!(data.kind === "resource")){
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
var _valid5 = _errs53 === errors;
errors = _errs52;
if(vErrors !== null){
if(_errs52){
vErrors.length = _errs52;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs56 = errors;
const _errs57 = errors;
if(errors === _errs57){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing10;
if((((data.kind === undefined) && (missing10 = "kind")) || ((data.name === undefined) && (missing10 = "name"))) || ((data.uri === undefined) && (missing10 = "uri"))){
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/ResourceNode/required",keyword:"required",params:{missingProperty: missing10},message:"must have required property '"+missing10+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data13 = data.kind;
const _errs59 = errors;
if(typeof data13 !== "string"){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/ResourceNode/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("resource" !== data13){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/ResourceNode/properties/kind/const",keyword:"const",params:{allowedValue: "resource"},message:"must be equal to constant"}];
return false;
}
var valid21 = _errs59 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.name !== undefined){
const _errs61 = errors;
if(typeof data.name !== "string"){
validate22.errors = [{instancePath:instancePath+"/name",schemaPath:"#/components/schemas/ResourceNode/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid21 = _errs61 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.uri !== undefined){
const _errs63 = errors;
if(typeof data.uri !== "string"){
validate22.errors = [{instancePath:instancePath+"/uri",schemaPath:"#/components/schemas/ResourceNode/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid21 = _errs63 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.mimeType !== undefined){
const _errs65 = errors;
if(typeof data.mimeType !== "string"){
validate22.errors = [{instancePath:instancePath+"/mimeType",schemaPath:"#/components/schemas/ResourceNode/properties/mimeType/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid21 = _errs65 === errors;
}
else {
var valid21 = true;
}
}
}
}
}
}
else {
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/ResourceNode/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid5 = _errs56 === errors;
valid18 = _valid5;
if(valid18){
var props5 = {};
props5.kind = true;
props5.name = true;
props5.uri = true;
props5.mimeType = true;
}
}
if(!valid18){
const err23 = {instancePath,schemaPath:"#/allOf/6/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
validate22.errors = vErrors;
return false;
}
var valid0 = _errs51 === errors;
if(valid0){
if(props0 !== true && props5 !== undefined){
if(props5 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props5);
}
}
const _errs67 = errors;
const _errs68 = errors;
let valid22 = true;
const _errs69 = errors;
if(errors === _errs69){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing11;
if((data.kind === undefined) && (missing11 = "kind")){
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
if(data.kind !== undefined){
if(!(data.kind === "error")){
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
var _valid6 = _errs69 === errors;
errors = _errs68;
if(vErrors !== null){
if(_errs68){
vErrors.length = _errs68;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs72 = errors;
const _errs73 = errors;
if(errors === _errs73){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing12;
if((((data.kind === undefined) && (missing12 = "kind")) || ((data.code === undefined) && (missing12 = "code"))) || ((data.message === undefined) && (missing12 = "message"))){
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/ErrorNode/required",keyword:"required",params:{missingProperty: missing12},message:"must have required property '"+missing12+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data18 = data.kind;
const _errs75 = errors;
if(typeof data18 !== "string"){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/ErrorNode/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("error" !== data18){
validate22.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/ErrorNode/properties/kind/const",keyword:"const",params:{allowedValue: "error"},message:"must be equal to constant"}];
return false;
}
var valid25 = _errs75 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data.code !== undefined){
const _errs77 = errors;
if(typeof data.code !== "string"){
validate22.errors = [{instancePath:instancePath+"/code",schemaPath:"#/components/schemas/ErrorNode/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid25 = _errs77 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data.message !== undefined){
const _errs79 = errors;
if(typeof data.message !== "string"){
validate22.errors = [{instancePath:instancePath+"/message",schemaPath:"#/components/schemas/ErrorNode/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid25 = _errs79 === errors;
}
else {
var valid25 = true;
}
}
}
}
}
else {
validate22.errors = [{instancePath,schemaPath:"#/components/schemas/ErrorNode/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid6 = _errs72 === errors;
valid22 = _valid6;
if(valid22){
var props6 = {};
props6.kind = true;
props6.code = true;
props6.message = true;
}
}
if(!valid22){
const err27 = {instancePath,schemaPath:"#/allOf/7/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
validate22.errors = vErrors;
return false;
}
var valid0 = _errs67 === errors;
if(valid0){
if(props0 !== true && props6 !== undefined){
if(props6 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props6);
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
validate22.errors = vErrors;
evaluated0.props = props0;
return errors === 0;
}
validate22.evaluated = {"dynamicProps":true,"dynamicItems":false};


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
if((((data.version === undefined) && (missing0 = "version")) || ((data.status === undefined) && (missing0 = "status"))) || ((data.root === undefined) && (missing0 = "root"))){
validate21.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.version !== undefined){
let data0 = data.version;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate21.errors = [{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(1 !== data0){
validate21.errors = [{instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.status !== undefined){
let data1 = data.status;
const _errs3 = errors;
if(typeof data1 !== "string"){
validate21.errors = [{instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data1 === "success") || (data1 === "represented-error")) || (data1 === "failed"))){
validate21.errors = [{instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema32.properties.status.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.root !== undefined){
const _errs5 = errors;
if(!(validate22(data.root, {instancePath:instancePath+"/root",parentData:data,parentDataProperty:"root",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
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
validate21.evaluated = {"props":{"version":true,"status":true,"root":true,"value":true},"dynamicProps":false,"dynamicItems":false};

