// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const params: Validator<unknown> = validate1;
const schema1 = {"type":"object","additionalProperties":false,"properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};
const pattern0 = new RegExp("^mcp_[0-9a-z]{1,32}$", "u");

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "sessionId")){
validate1.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
validate1.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate1.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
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
const schema2 = {"allOf":[{"type":"object","required":["operation"],"properties":{"operation":{"enum":["initialize","ping","tools/list","resources/list","resources/templates/list","prompts/list","tasks/list","resources/read","resources/subscribe","resources/unsubscribe","prompts/get","tools/call","completion/complete","logging/setLevel","tasks/get","tasks/result","tasks/cancel"]}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["initialize","ping"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation"],"properties":{"operation":{"type":"string","enum":["initialize","ping"]},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tools/list","resources/list","resources/templates/list","prompts/list","tasks/list"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation"],"properties":{"operation":{"type":"string","enum":["tools/list","resources/list","resources/templates/list","prompts/list","tasks/list"]},"cursor":{"type":"string"},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["resources/read","resources/subscribe","resources/unsubscribe"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","uri"],"properties":{"operation":{"type":"string","enum":["resources/read","resources/subscribe","resources/unsubscribe"]},"uri":{"type":"string","minLength":1,"maxLength":8192},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["prompts/get"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","name"],"properties":{"operation":{"type":"string","const":"prompts/get"},"name":{"type":"string","minLength":1},"arguments":{"type":"object","additionalProperties":{"type":"string"}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tools/call"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","name"],"properties":{"operation":{"type":"string","const":"tools/call"},"name":{"type":"string","minLength":1},"arguments":{"$ref":"#/components/schemas/JsonObject"},"task":{"type":"object","additionalProperties":false,"properties":{"ttl":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["completion/complete"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","ref","argument"],"properties":{"operation":{"type":"string","const":"completion/complete"},"ref":{"allOf":[{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/prompt","ref/resource"]}}},{"if":{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/prompt"]}}},"then":{"type":"object","additionalProperties":false,"required":["type","name"],"properties":{"type":{"type":"string","const":"ref/prompt"},"name":{"type":"string"}}}},{"if":{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/resource"]}}},"then":{"type":"object","additionalProperties":false,"required":["type","uri"],"properties":{"type":{"type":"string","const":"ref/resource"},"uri":{"type":"string"}}}}]},"argument":{"type":"object","additionalProperties":false,"required":["name","value"],"properties":{"name":{"type":"string"},"value":{"type":"string"}}},"context":{"type":"object","additionalProperties":false,"properties":{"arguments":{"type":"object","additionalProperties":{"type":"string"}}}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["logging/setLevel"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","level"],"properties":{"operation":{"type":"string","const":"logging/setLevel"},"level":{"$ref":"#/components/schemas/McpLogLevel"},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tasks/get","tasks/result","tasks/cancel"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","taskId"],"properties":{"operation":{"type":"string","enum":["tasks/get","tasks/result","tasks/cancel"]},"taskId":{"type":"string","minLength":1},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}}]};
const schema3 = {"type":"string","minLength":1,"maxLength":128};
const func0 = codePoints;

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(func0(data) > 128){
validate3.errors = [{instancePath,keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func0(data) < 1){
validate3.errors = [{instancePath,keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate3.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate3.errors = vErrors;
return errors === 0;
}

const schema4 = {"type":"string","pattern":"^[A-Za-z0-9_.:-]{1,128}$"};
const pattern1 = new RegExp("^[A-Za-z0-9_.:-]{1,128}$", "u");

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern1.test(data)){
validate5.errors = [{instancePath,keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate5.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate5.errors = vErrors;
return errors === 0;
}

const schema5 = {"type":"object","additionalProperties":true};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
}
else {
validate13.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate13.errors = vErrors;
return errors === 0;
}

const schema6 = {"type":"string","enum":["debug","info","notice","warning","error","critical","alert","emergency"]};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate19.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((data === "debug") || (data === "info")) || (data === "notice")) || (data === "warning")) || (data === "error")) || (data === "critical")) || (data === "alert")) || (data === "emergency"))){
validate19.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema6.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate19.errors = vErrors;
return errors === 0;
}


function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === _errs0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.operation === undefined) && (missing0 = "operation")){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.operation !== undefined){
let data0 = data.operation;
if(!(((((((((((((((((data0 === "initialize") || (data0 === "ping")) || (data0 === "tools/list")) || (data0 === "resources/list")) || (data0 === "resources/templates/list")) || (data0 === "prompts/list")) || (data0 === "tasks/list")) || (data0 === "resources/read")) || (data0 === "resources/subscribe")) || (data0 === "resources/unsubscribe")) || (data0 === "prompts/get")) || (data0 === "tools/call")) || (data0 === "completion/complete")) || (data0 === "logging/setLevel")) || (data0 === "tasks/get")) || (data0 === "tasks/result")) || (data0 === "tasks/cancel"))){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema2.allOf[0].properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate2.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
if((data.operation === undefined) && (missing1 = "operation")){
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
if(data.operation !== undefined){
let data1 = data.operation;
if(!((data1 === "initialize") || (data1 === "ping"))){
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
if(errors === _errs8){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.operation === undefined) && (missing2 = "operation")){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'"}];
return false;
}
else {
const _errs10 = errors;
for(const key0 in data){
if(!(((key0 === "operation") || (key0 === "requestId")) || (key0 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs10 === errors){
if(data.operation !== undefined){
let data2 = data.operation;
const _errs11 = errors;
if(typeof data2 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data2 === "initialize") || (data2 === "ping"))){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema2.allOf[1].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid4 = _errs11 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.requestId !== undefined){
const _errs13 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid4 = _errs13 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.correlationId !== undefined){
const _errs14 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid4 = _errs14 === errors;
}
else {
var valid4 = true;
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
var _valid0 = _errs8 === errors;
valid2 = _valid0;
}
if(!valid2){
const err3 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs3 === errors;
if(valid0){
const _errs15 = errors;
const _errs16 = errors;
let valid5 = true;
const _errs17 = errors;
if(errors === _errs17){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.operation === undefined) && (missing3 = "operation")){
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
if(data.operation !== undefined){
let data5 = data.operation;
if(!(((((data5 === "tools/list") || (data5 === "resources/list")) || (data5 === "resources/templates/list")) || (data5 === "prompts/list")) || (data5 === "tasks/list"))){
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
var _valid1 = _errs17 === errors;
errors = _errs16;
if(vErrors !== null){
if(_errs16){
vErrors.length = _errs16;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs20 = errors;
if(errors === _errs20){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if((data.operation === undefined) && (missing4 = "operation")){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing4},message:"must have required property '"+missing4+"'"}];
return false;
}
else {
const _errs22 = errors;
for(const key1 in data){
if(!((((key1 === "operation") || (key1 === "cursor")) || (key1 === "requestId")) || (key1 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs22 === errors){
if(data.operation !== undefined){
let data6 = data.operation;
const _errs23 = errors;
if(typeof data6 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((((data6 === "tools/list") || (data6 === "resources/list")) || (data6 === "resources/templates/list")) || (data6 === "prompts/list")) || (data6 === "tasks/list"))){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema2.allOf[2].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid7 = _errs23 === errors;
}
else {
var valid7 = true;
}
if(valid7){
if(data.cursor !== undefined){
const _errs25 = errors;
if(typeof data.cursor !== "string"){
validate2.errors = [{instancePath:instancePath+"/cursor",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid7 = _errs25 === errors;
}
else {
var valid7 = true;
}
if(valid7){
if(data.requestId !== undefined){
const _errs27 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid7 = _errs27 === errors;
}
else {
var valid7 = true;
}
if(valid7){
if(data.correlationId !== undefined){
const _errs28 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid7 = _errs28 === errors;
}
else {
var valid7 = true;
}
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
var _valid1 = _errs20 === errors;
valid5 = _valid1;
}
if(!valid5){
const err7 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs15 === errors;
if(valid0){
const _errs29 = errors;
const _errs30 = errors;
let valid8 = true;
const _errs31 = errors;
if(errors === _errs31){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing5;
if((data.operation === undefined) && (missing5 = "operation")){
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
if(data.operation !== undefined){
let data10 = data.operation;
if(!(((data10 === "resources/read") || (data10 === "resources/subscribe")) || (data10 === "resources/unsubscribe"))){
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
var _valid2 = _errs31 === errors;
errors = _errs30;
if(vErrors !== null){
if(_errs30){
vErrors.length = _errs30;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs34 = errors;
if(errors === _errs34){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing6;
if(((data.operation === undefined) && (missing6 = "operation")) || ((data.uri === undefined) && (missing6 = "uri"))){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing6},message:"must have required property '"+missing6+"'"}];
return false;
}
else {
const _errs36 = errors;
for(const key2 in data){
if(!((((key2 === "operation") || (key2 === "uri")) || (key2 === "requestId")) || (key2 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs36 === errors){
if(data.operation !== undefined){
let data11 = data.operation;
const _errs37 = errors;
if(typeof data11 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data11 === "resources/read") || (data11 === "resources/subscribe")) || (data11 === "resources/unsubscribe"))){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema2.allOf[3].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid10 = _errs37 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data.uri !== undefined){
let data12 = data.uri;
const _errs39 = errors;
if(errors === _errs39){
if(typeof data12 === "string"){
if(func0(data12) > 8192){
validate2.errors = [{instancePath:instancePath+"/uri",keyword:"maxLength",params:{limit: 8192},message:"must NOT have more than 8192 characters"}];
return false;
}
else {
if(func0(data12) < 1){
validate2.errors = [{instancePath:instancePath+"/uri",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/uri",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid10 = _errs39 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data.requestId !== undefined){
const _errs41 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid10 = _errs41 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data.correlationId !== undefined){
const _errs42 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid10 = _errs42 === errors;
}
else {
var valid10 = true;
}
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
var _valid2 = _errs34 === errors;
valid8 = _valid2;
}
if(!valid8){
const err11 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs29 === errors;
if(valid0){
const _errs43 = errors;
const _errs44 = errors;
let valid11 = true;
const _errs45 = errors;
if(errors === _errs45){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing7;
if((data.operation === undefined) && (missing7 = "operation")){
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
if(data.operation !== undefined){
if(!(data.operation === "prompts/get")){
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
var _valid3 = _errs45 === errors;
errors = _errs44;
if(vErrors !== null){
if(_errs44){
vErrors.length = _errs44;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs48 = errors;
if(errors === _errs48){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing8;
if(((data.operation === undefined) && (missing8 = "operation")) || ((data.name === undefined) && (missing8 = "name"))){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing8},message:"must have required property '"+missing8+"'"}];
return false;
}
else {
const _errs50 = errors;
for(const key3 in data){
if(!(((((key3 === "operation") || (key3 === "name")) || (key3 === "arguments")) || (key3 === "requestId")) || (key3 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs50 === errors){
if(data.operation !== undefined){
let data16 = data.operation;
const _errs51 = errors;
if(typeof data16 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("prompts/get" !== data16){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "prompts/get"},message:"must be equal to constant"}];
return false;
}
var valid13 = _errs51 === errors;
}
else {
var valid13 = true;
}
if(valid13){
if(data.name !== undefined){
let data17 = data.name;
const _errs53 = errors;
if(errors === _errs53){
if(typeof data17 === "string"){
if(func0(data17) < 1){
validate2.errors = [{instancePath:instancePath+"/name",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate2.errors = [{instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid13 = _errs53 === errors;
}
else {
var valid13 = true;
}
if(valid13){
if(data.arguments !== undefined){
let data18 = data.arguments;
const _errs55 = errors;
if(errors === _errs55){
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
for(const key4 in data18){
const _errs58 = errors;
if(typeof data18[key4] !== "string"){
validate2.errors = [{instancePath:instancePath+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid14 = _errs58 === errors;
if(!valid14){
break;
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/arguments",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid13 = _errs55 === errors;
}
else {
var valid13 = true;
}
if(valid13){
if(data.requestId !== undefined){
const _errs60 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid13 = _errs60 === errors;
}
else {
var valid13 = true;
}
if(valid13){
if(data.correlationId !== undefined){
const _errs61 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid13 = _errs61 === errors;
}
else {
var valid13 = true;
}
}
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
var _valid3 = _errs48 === errors;
valid11 = _valid3;
}
if(!valid11){
const err15 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs43 === errors;
if(valid0){
const _errs62 = errors;
const _errs63 = errors;
let valid15 = true;
const _errs64 = errors;
if(errors === _errs64){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing9;
if((data.operation === undefined) && (missing9 = "operation")){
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
if(data.operation !== undefined){
if(!(data.operation === "tools/call")){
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
var _valid4 = _errs64 === errors;
errors = _errs63;
if(vErrors !== null){
if(_errs63){
vErrors.length = _errs63;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs67 = errors;
if(errors === _errs67){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing10;
if(((data.operation === undefined) && (missing10 = "operation")) || ((data.name === undefined) && (missing10 = "name"))){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing10},message:"must have required property '"+missing10+"'"}];
return false;
}
else {
const _errs69 = errors;
for(const key5 in data){
if(!((((((key5 === "operation") || (key5 === "name")) || (key5 === "arguments")) || (key5 === "task")) || (key5 === "requestId")) || (key5 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs69 === errors){
if(data.operation !== undefined){
let data23 = data.operation;
const _errs70 = errors;
if(typeof data23 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("tools/call" !== data23){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "tools/call"},message:"must be equal to constant"}];
return false;
}
var valid17 = _errs70 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data.name !== undefined){
let data24 = data.name;
const _errs72 = errors;
if(errors === _errs72){
if(typeof data24 === "string"){
if(func0(data24) < 1){
validate2.errors = [{instancePath:instancePath+"/name",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate2.errors = [{instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid17 = _errs72 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data.arguments !== undefined){
const _errs74 = errors;
if(!(validate13(data.arguments, {instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
errors = vErrors.length;
}
var valid17 = _errs74 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data.task !== undefined){
let data26 = data.task;
const _errs75 = errors;
if(errors === _errs75){
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
const _errs77 = errors;
for(const key6 in data26){
if(!(key6 === "ttl")){
validate2.errors = [{instancePath:instancePath+"/task",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs77 === errors){
if(data26.ttl !== undefined){
let data27 = data26.ttl;
const _errs78 = errors;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
validate2.errors = [{instancePath:instancePath+"/task/ttl",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs78){
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
validate2.errors = [{instancePath:instancePath+"/task/ttl",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data27 < 0 || isNaN(data27)){
validate2.errors = [{instancePath:instancePath+"/task/ttl",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/task",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid17 = _errs75 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data.requestId !== undefined){
const _errs80 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid17 = _errs80 === errors;
}
else {
var valid17 = true;
}
if(valid17){
if(data.correlationId !== undefined){
const _errs81 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid17 = _errs81 === errors;
}
else {
var valid17 = true;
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
validate2.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid4 = _errs67 === errors;
valid15 = _valid4;
}
if(!valid15){
const err19 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs62 === errors;
if(valid0){
const _errs82 = errors;
const _errs83 = errors;
let valid19 = true;
const _errs84 = errors;
if(errors === _errs84){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing11;
if((data.operation === undefined) && (missing11 = "operation")){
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
if(data.operation !== undefined){
if(!(data.operation === "completion/complete")){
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
var _valid5 = _errs84 === errors;
errors = _errs83;
if(vErrors !== null){
if(_errs83){
vErrors.length = _errs83;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs87 = errors;
if(errors === _errs87){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing12;
if((((data.operation === undefined) && (missing12 = "operation")) || ((data.ref === undefined) && (missing12 = "ref"))) || ((data.argument === undefined) && (missing12 = "argument"))){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing12},message:"must have required property '"+missing12+"'"}];
return false;
}
else {
const _errs89 = errors;
for(const key7 in data){
if(!((((((key7 === "operation") || (key7 === "ref")) || (key7 === "argument")) || (key7 === "context")) || (key7 === "requestId")) || (key7 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs89 === errors){
if(data.operation !== undefined){
let data31 = data.operation;
const _errs90 = errors;
if(typeof data31 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("completion/complete" !== data31){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "completion/complete"},message:"must be equal to constant"}];
return false;
}
var valid21 = _errs90 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.ref !== undefined){
let data32 = data.ref;
const _errs92 = errors;
const _errs93 = errors;
if(errors === _errs93){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing13;
if((data32.type === undefined) && (missing13 = "type")){
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"required",params:{missingProperty: missing13},message:"must have required property '"+missing13+"'"}];
return false;
}
else {
if(data32.type !== undefined){
let data33 = data32.type;
if(!((data33 === "ref/prompt") || (data33 === "ref/resource"))){
validate2.errors = [{instancePath:instancePath+"/ref/type",keyword:"enum",params:{allowedValues: schema2.allOf[6].then.properties.ref.allOf[0].properties.type.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid22 = _errs93 === errors;
if(valid22){
const _errs96 = errors;
const _errs97 = errors;
let valid24 = true;
const _errs98 = errors;
if(errors === _errs98){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing14;
if((data32.type === undefined) && (missing14 = "type")){
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
else {
if(data32.type !== undefined){
if(!(data32.type === "ref/prompt")){
const err24 = {};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
}
else {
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
var _valid6 = _errs98 === errors;
errors = _errs97;
if(vErrors !== null){
if(_errs97){
vErrors.length = _errs97;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs101 = errors;
if(errors === _errs101){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing15;
if(((data32.type === undefined) && (missing15 = "type")) || ((data32.name === undefined) && (missing15 = "name"))){
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"required",params:{missingProperty: missing15},message:"must have required property '"+missing15+"'"}];
return false;
}
else {
const _errs103 = errors;
for(const key8 in data32){
if(!((key8 === "type") || (key8 === "name"))){
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs103 === errors){
if(data32.type !== undefined){
let data35 = data32.type;
const _errs104 = errors;
if(typeof data35 !== "string"){
validate2.errors = [{instancePath:instancePath+"/ref/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("ref/prompt" !== data35){
validate2.errors = [{instancePath:instancePath+"/ref/type",keyword:"const",params:{allowedValue: "ref/prompt"},message:"must be equal to constant"}];
return false;
}
var valid26 = _errs104 === errors;
}
else {
var valid26 = true;
}
if(valid26){
if(data32.name !== undefined){
const _errs106 = errors;
if(typeof data32.name !== "string"){
validate2.errors = [{instancePath:instancePath+"/ref/name",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid26 = _errs106 === errors;
}
else {
var valid26 = true;
}
}
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid6 = _errs101 === errors;
valid24 = _valid6;
}
if(!valid24){
const err26 = {instancePath:instancePath+"/ref",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid22 = _errs96 === errors;
if(valid22){
const _errs108 = errors;
const _errs109 = errors;
let valid27 = true;
const _errs110 = errors;
if(errors === _errs110){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing16;
if((data32.type === undefined) && (missing16 = "type")){
const err27 = {};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
else {
if(data32.type !== undefined){
if(!(data32.type === "ref/resource")){
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
}
else {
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
var _valid7 = _errs110 === errors;
errors = _errs109;
if(vErrors !== null){
if(_errs109){
vErrors.length = _errs109;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs113 = errors;
if(errors === _errs113){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing17;
if(((data32.type === undefined) && (missing17 = "type")) || ((data32.uri === undefined) && (missing17 = "uri"))){
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"required",params:{missingProperty: missing17},message:"must have required property '"+missing17+"'"}];
return false;
}
else {
const _errs115 = errors;
for(const key9 in data32){
if(!((key9 === "type") || (key9 === "uri"))){
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs115 === errors){
if(data32.type !== undefined){
let data38 = data32.type;
const _errs116 = errors;
if(typeof data38 !== "string"){
validate2.errors = [{instancePath:instancePath+"/ref/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("ref/resource" !== data38){
validate2.errors = [{instancePath:instancePath+"/ref/type",keyword:"const",params:{allowedValue: "ref/resource"},message:"must be equal to constant"}];
return false;
}
var valid29 = _errs116 === errors;
}
else {
var valid29 = true;
}
if(valid29){
if(data32.uri !== undefined){
const _errs118 = errors;
if(typeof data32.uri !== "string"){
validate2.errors = [{instancePath:instancePath+"/ref/uri",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid29 = _errs118 === errors;
}
else {
var valid29 = true;
}
}
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/ref",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid7 = _errs113 === errors;
valid27 = _valid7;
}
if(!valid27){
const err30 = {instancePath:instancePath+"/ref",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid22 = _errs108 === errors;
}
}
var valid21 = _errs92 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.argument !== undefined){
let data40 = data.argument;
const _errs120 = errors;
if(errors === _errs120){
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
let missing18;
if(((data40.name === undefined) && (missing18 = "name")) || ((data40.value === undefined) && (missing18 = "value"))){
validate2.errors = [{instancePath:instancePath+"/argument",keyword:"required",params:{missingProperty: missing18},message:"must have required property '"+missing18+"'"}];
return false;
}
else {
const _errs122 = errors;
for(const key10 in data40){
if(!((key10 === "name") || (key10 === "value"))){
validate2.errors = [{instancePath:instancePath+"/argument",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs122 === errors){
if(data40.name !== undefined){
const _errs123 = errors;
if(typeof data40.name !== "string"){
validate2.errors = [{instancePath:instancePath+"/argument/name",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid30 = _errs123 === errors;
}
else {
var valid30 = true;
}
if(valid30){
if(data40.value !== undefined){
const _errs125 = errors;
if(typeof data40.value !== "string"){
validate2.errors = [{instancePath:instancePath+"/argument/value",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid30 = _errs125 === errors;
}
else {
var valid30 = true;
}
}
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/argument",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid21 = _errs120 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.context !== undefined){
let data43 = data.context;
const _errs127 = errors;
if(errors === _errs127){
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
const _errs129 = errors;
for(const key11 in data43){
if(!(key11 === "arguments")){
validate2.errors = [{instancePath:instancePath+"/context",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs129 === errors){
if(data43.arguments !== undefined){
let data44 = data43.arguments;
const _errs130 = errors;
if(errors === _errs130){
if(data44 && typeof data44 == "object" && !Array.isArray(data44)){
for(const key12 in data44){
const _errs133 = errors;
if(typeof data44[key12] !== "string"){
validate2.errors = [{instancePath:instancePath+"/context/arguments/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid32 = _errs133 === errors;
if(!valid32){
break;
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/context/arguments",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
}
}
}
else {
validate2.errors = [{instancePath:instancePath+"/context",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid21 = _errs127 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.requestId !== undefined){
const _errs135 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid21 = _errs135 === errors;
}
else {
var valid21 = true;
}
if(valid21){
if(data.correlationId !== undefined){
const _errs136 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid21 = _errs136 === errors;
}
else {
var valid21 = true;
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
validate2.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid5 = _errs87 === errors;
valid19 = _valid5;
}
if(!valid19){
const err31 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs82 === errors;
if(valid0){
const _errs137 = errors;
const _errs138 = errors;
let valid33 = true;
const _errs139 = errors;
if(errors === _errs139){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing19;
if((data.operation === undefined) && (missing19 = "operation")){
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
if(data.operation !== undefined){
if(!(data.operation === "logging/setLevel")){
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
var _valid8 = _errs139 === errors;
errors = _errs138;
if(vErrors !== null){
if(_errs138){
vErrors.length = _errs138;
}
else {
vErrors = null;
}
}
if(_valid8){
const _errs142 = errors;
if(errors === _errs142){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing20;
if(((data.operation === undefined) && (missing20 = "operation")) || ((data.level === undefined) && (missing20 = "level"))){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing20},message:"must have required property '"+missing20+"'"}];
return false;
}
else {
const _errs144 = errors;
for(const key13 in data){
if(!((((key13 === "operation") || (key13 === "level")) || (key13 === "requestId")) || (key13 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs144 === errors){
if(data.operation !== undefined){
let data49 = data.operation;
const _errs145 = errors;
if(typeof data49 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("logging/setLevel" !== data49){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "logging/setLevel"},message:"must be equal to constant"}];
return false;
}
var valid35 = _errs145 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data.level !== undefined){
const _errs147 = errors;
if(!(validate19(data.level, {instancePath:instancePath+"/level",parentData:data,parentDataProperty:"level",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate19.errors : vErrors.concat(validate19.errors);
errors = vErrors.length;
}
var valid35 = _errs147 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data.requestId !== undefined){
const _errs148 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid35 = _errs148 === errors;
}
else {
var valid35 = true;
}
if(valid35){
if(data.correlationId !== undefined){
const _errs149 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid35 = _errs149 === errors;
}
else {
var valid35 = true;
}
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
var _valid8 = _errs142 === errors;
valid33 = _valid8;
}
if(!valid33){
const err35 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs137 === errors;
if(valid0){
const _errs150 = errors;
const _errs151 = errors;
let valid36 = true;
const _errs152 = errors;
if(errors === _errs152){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing21;
if((data.operation === undefined) && (missing21 = "operation")){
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
if(data.operation !== undefined){
let data53 = data.operation;
if(!(((data53 === "tasks/get") || (data53 === "tasks/result")) || (data53 === "tasks/cancel"))){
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
var _valid9 = _errs152 === errors;
errors = _errs151;
if(vErrors !== null){
if(_errs151){
vErrors.length = _errs151;
}
else {
vErrors = null;
}
}
if(_valid9){
const _errs155 = errors;
if(errors === _errs155){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing22;
if(((data.operation === undefined) && (missing22 = "operation")) || ((data.taskId === undefined) && (missing22 = "taskId"))){
validate2.errors = [{instancePath,keyword:"required",params:{missingProperty: missing22},message:"must have required property '"+missing22+"'"}];
return false;
}
else {
const _errs157 = errors;
for(const key14 in data){
if(!((((key14 === "operation") || (key14 === "taskId")) || (key14 === "requestId")) || (key14 === "correlationId"))){
validate2.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs157 === errors){
if(data.operation !== undefined){
let data54 = data.operation;
const _errs158 = errors;
if(typeof data54 !== "string"){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data54 === "tasks/get") || (data54 === "tasks/result")) || (data54 === "tasks/cancel"))){
validate2.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema2.allOf[8].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid38 = _errs158 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data.taskId !== undefined){
let data55 = data.taskId;
const _errs160 = errors;
if(errors === _errs160){
if(typeof data55 === "string"){
if(func0(data55) < 1){
validate2.errors = [{instancePath:instancePath+"/taskId",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate2.errors = [{instancePath:instancePath+"/taskId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid38 = _errs160 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data.requestId !== undefined){
const _errs162 = errors;
if(!(validate3(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate3.errors : vErrors.concat(validate3.errors);
errors = vErrors.length;
}
var valid38 = _errs162 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data.correlationId !== undefined){
const _errs163 = errors;
if(!(validate5(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate5.errors : vErrors.concat(validate5.errors);
errors = vErrors.length;
}
var valid38 = _errs163 === errors;
}
else {
var valid38 = true;
}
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
var _valid9 = _errs155 === errors;
valid36 = _valid9;
}
if(!valid36){
const err39 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
validate2.errors = vErrors;
return false;
}
var valid0 = _errs150 === errors;
}
}
}
}
}
}
}
}
validate2.errors = vErrors;
return errors === 0;
}

