// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { LoggedReceipt } from '../types.ts';
import type { Validator } from '../validator.ts';
import { fullFormats } from 'ajv-formats/dist/formats.js';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const validateLoggedReceipt: Validator<LoggedReceipt> = validate21;
const schema32 = {"x-validator":true,"type":"object","required":["receipt"],"properties":{"receipt":{"$ref":"#/components/schemas/HookReceipt"},"outcome":{"type":"string","enum":["continue","allow","ask","deny"]}}};
const schema33 = {"type":"object","additionalProperties":false,"required":["version","startedAt","execution","identity","lineage","events"],"properties":{"version":{"type":"integer","const":1},"startedAt":{"$ref":"#/components/schemas/Timestamp"},"durationMs":{"$ref":"#/components/schemas/DurationMs"},"execution":{"type":"object","additionalProperties":false,"required":["executionId","host","nativeEvent"],"properties":{"executionId":{"$ref":"#/components/schemas/OpaqueId"},"routeId":{"$ref":"#/components/schemas/RouteId"},"event":{"$ref":"#/components/schemas/EventFamily"},"host":{"$ref":"#/components/schemas/Host"},"nativeEvent":{"$ref":"#/components/schemas/OpaqueId"},"epochId":{"$ref":"#/components/schemas/EpochId"}}},"identity":{"type":"object","additionalProperties":false,"properties":{"sessionId":{"$ref":"#/components/schemas/OpaqueId"},"conversationId":{"$ref":"#/components/schemas/OpaqueId"},"requestId":{"$ref":"#/components/schemas/OpaqueId"}}},"lineage":{"type":"object","additionalProperties":false,"properties":{"agentId":{"$ref":"#/components/schemas/OpaqueId"},"agentType":{"$ref":"#/components/schemas/OpaqueId"}}},"devSession":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"},"events":{"type":"array","maxItems":32,"items":{"$ref":"#/components/schemas/KernelEvent"}}}};
const schema34 = {"type":"string","format":"date-time"};
const schema35 = {"type":"number","minimum":0};
const schema36 = {"type":"string","pattern":"^[A-Za-z0-9_.:-]{1,128}$"};
const schema37 = {"type":"string","minLength":1,"maxLength":512};
const schema38 = {"type":"string","enum":["session/start","session/end","prompt/submit","tool/before","tool/after","tool/failure","stop","stop/failure","agent/start","agent/stop","agent/idle","compact/before","compact/after","permission/request","permission/denied","workspace/open","file/change","config/change","task/create","task/complete","model-switch/before","model-switch/after"]};
const schema39 = {"type":"string","enum":["claude","codex","cursor"]};
const schema41 = {"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"};
const formats0 = fullFormats["date-time"];
const pattern4 = new RegExp("^[A-Za-z0-9_.:-]{1,128}$", "u");
const pattern6 = new RegExp("^ep_[0-9a-z]{1,32}$", "u");
const pattern12 = new RegExp("^hs_[0-9a-z]{16}$", "u");
const func1 = codePoints;
const schema47 = {"x-validator":true,"type":"object","additionalProperties":false,"required":["kind","phase","at","sequence"],"properties":{"kind":{"type":"string","enum":["execute.start","handler.start","handler.outcome","providers.start","providers.finish","render.start","render.finish","failure"]},"phase":{"type":"string","enum":["execute","handler","providers","render"]},"at":{"$ref":"#/components/schemas/Timestamp"},"sequence":{"$ref":"#/components/schemas/Sequence"},"durationMs":{"$ref":"#/components/schemas/DurationMs"},"outcome":{"type":"string","enum":["continue","deny","render"]},"count":{"$ref":"#/components/schemas/Count"},"error":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","maxLength":128},"code":{"type":"string","maxLength":128}}}}};
const schema49 = {"type":"integer","minimum":1};
const schema51 = {"type":"integer","minimum":0};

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
if(((((data.kind === undefined) && (missing0 = "kind")) || ((data.phase === undefined) && (missing0 = "phase"))) || ((data.at === undefined) && (missing0 = "at"))) || ((data.sequence === undefined) && (missing0 = "sequence"))){
validate23.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((((((key0 === "kind") || (key0 === "phase")) || (key0 === "at")) || (key0 === "sequence")) || (key0 === "durationMs")) || (key0 === "outcome")) || (key0 === "count")) || (key0 === "error"))){
validate23.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate23.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((data0 === "execute.start") || (data0 === "handler.start")) || (data0 === "handler.outcome")) || (data0 === "providers.start")) || (data0 === "providers.finish")) || (data0 === "render.start")) || (data0 === "render.finish")) || (data0 === "failure"))){
validate23.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema47.properties.kind.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.phase !== undefined){
let data1 = data.phase;
const _errs4 = errors;
if(typeof data1 !== "string"){
validate23.errors = [{instancePath:instancePath+"/phase",schemaPath:"#/properties/phase/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data1 === "execute") || (data1 === "handler")) || (data1 === "providers")) || (data1 === "render"))){
validate23.errors = [{instancePath:instancePath+"/phase",schemaPath:"#/properties/phase/enum",keyword:"enum",params:{allowedValues: schema47.properties.phase.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.at !== undefined){
let data2 = data.at;
const _errs6 = errors;
const _errs7 = errors;
if(errors === _errs7){
if(errors === _errs7){
if(typeof data2 === "string"){
if(!(formats0.validate(data2))){
validate23.errors = [{instancePath:instancePath+"/at",schemaPath:"#/components/schemas/Timestamp/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""}];
return false;
}
}
else {
validate23.errors = [{instancePath:instancePath+"/at",schemaPath:"#/components/schemas/Timestamp/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.sequence !== undefined){
let data3 = data.sequence;
const _errs9 = errors;
const _errs10 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
validate23.errors = [{instancePath:instancePath+"/sequence",schemaPath:"#/components/schemas/Sequence/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs10){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 < 1 || isNaN(data3)){
validate23.errors = [{instancePath:instancePath+"/sequence",schemaPath:"#/components/schemas/Sequence/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
if(data.durationMs !== undefined){
let data4 = data.durationMs;
const _errs12 = errors;
const _errs13 = errors;
if(errors === _errs13){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 < 0 || isNaN(data4)){
validate23.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate23.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid0 = _errs12 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.outcome !== undefined){
let data5 = data.outcome;
const _errs15 = errors;
if(typeof data5 !== "string"){
validate23.errors = [{instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data5 === "continue") || (data5 === "deny")) || (data5 === "render"))){
validate23.errors = [{instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema47.properties.outcome.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.count !== undefined){
let data6 = data.count;
const _errs17 = errors;
const _errs18 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate23.errors = [{instancePath:instancePath+"/count",schemaPath:"#/components/schemas/Count/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs18){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
validate23.errors = [{instancePath:instancePath+"/count",schemaPath:"#/components/schemas/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
var valid0 = _errs17 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.error !== undefined){
let data7 = data.error;
const _errs20 = errors;
if(errors === _errs20){
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
let missing1;
if((data7.name === undefined) && (missing1 = "name")){
validate23.errors = [{instancePath:instancePath+"/error",schemaPath:"#/properties/error/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
const _errs22 = errors;
for(const key1 in data7){
if(!((key1 === "name") || (key1 === "code"))){
validate23.errors = [{instancePath:instancePath+"/error",schemaPath:"#/properties/error/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs22 === errors){
if(data7.name !== undefined){
let data8 = data7.name;
const _errs23 = errors;
if(errors === _errs23){
if(typeof data8 === "string"){
if(func1(data8) > 128){
validate23.errors = [{instancePath:instancePath+"/error/name",schemaPath:"#/properties/error/properties/name/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
}
else {
validate23.errors = [{instancePath:instancePath+"/error/name",schemaPath:"#/properties/error/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid5 = _errs23 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data7.code !== undefined){
let data9 = data7.code;
const _errs25 = errors;
if(errors === _errs25){
if(typeof data9 === "string"){
if(func1(data9) > 128){
validate23.errors = [{instancePath:instancePath+"/error/code",schemaPath:"#/properties/error/properties/code/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
}
else {
validate23.errors = [{instancePath:instancePath+"/error/code",schemaPath:"#/properties/error/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid5 = _errs25 === errors;
}
else {
var valid5 = true;
}
}
}
}
}
else {
validate23.errors = [{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs20 === errors;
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
else {
validate23.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate23.errors = vErrors;
return errors === 0;
}
validate23.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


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
if(((((((data.version === undefined) && (missing0 = "version")) || ((data.startedAt === undefined) && (missing0 = "startedAt"))) || ((data.execution === undefined) && (missing0 = "execution"))) || ((data.identity === undefined) && (missing0 = "identity"))) || ((data.lineage === undefined) && (missing0 = "lineage"))) || ((data.events === undefined) && (missing0 = "events"))){
validate22.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((((((key0 === "version") || (key0 === "startedAt")) || (key0 === "durationMs")) || (key0 === "execution")) || (key0 === "identity")) || (key0 === "lineage")) || (key0 === "devSession")) || (key0 === "events"))){
validate22.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.version !== undefined){
let data0 = data.version;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate22.errors = [{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(1 !== data0){
validate22.errors = [{instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.startedAt !== undefined){
let data1 = data.startedAt;
const _errs4 = errors;
const _errs5 = errors;
if(errors === _errs5){
if(errors === _errs5){
if(typeof data1 === "string"){
if(!(formats0.validate(data1))){
validate22.errors = [{instancePath:instancePath+"/startedAt",schemaPath:"#/components/schemas/Timestamp/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/startedAt",schemaPath:"#/components/schemas/Timestamp/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.durationMs !== undefined){
let data2 = data.durationMs;
const _errs7 = errors;
const _errs8 = errors;
if(errors === _errs8){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 < 0 || isNaN(data2)){
validate22.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.execution !== undefined){
let data3 = data.execution;
const _errs10 = errors;
if(errors === _errs10){
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
let missing1;
if((((data3.executionId === undefined) && (missing1 = "executionId")) || ((data3.host === undefined) && (missing1 = "host"))) || ((data3.nativeEvent === undefined) && (missing1 = "nativeEvent"))){
validate22.errors = [{instancePath:instancePath+"/execution",schemaPath:"#/properties/execution/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
const _errs12 = errors;
for(const key1 in data3){
if(!((((((key1 === "executionId") || (key1 === "routeId")) || (key1 === "event")) || (key1 === "host")) || (key1 === "nativeEvent")) || (key1 === "epochId"))){
validate22.errors = [{instancePath:instancePath+"/execution",schemaPath:"#/properties/execution/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs12 === errors){
if(data3.executionId !== undefined){
let data4 = data3.executionId;
const _errs13 = errors;
const _errs14 = errors;
if(errors === _errs14){
if(typeof data4 === "string"){
if(!pattern4.test(data4)){
validate22.errors = [{instancePath:instancePath+"/execution/executionId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/execution/executionId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid3 = _errs13 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.routeId !== undefined){
let data5 = data3.routeId;
const _errs16 = errors;
const _errs17 = errors;
if(errors === _errs17){
if(typeof data5 === "string"){
if(func1(data5) > 512){
validate22.errors = [{instancePath:instancePath+"/execution/routeId",schemaPath:"#/components/schemas/RouteId/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data5) < 1){
validate22.errors = [{instancePath:instancePath+"/execution/routeId",schemaPath:"#/components/schemas/RouteId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/execution/routeId",schemaPath:"#/components/schemas/RouteId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid3 = _errs16 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.event !== undefined){
let data6 = data3.event;
const _errs19 = errors;
if(typeof data6 !== "string"){
validate22.errors = [{instancePath:instancePath+"/execution/event",schemaPath:"#/components/schemas/EventFamily/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((((((((((((((((data6 === "session/start") || (data6 === "session/end")) || (data6 === "prompt/submit")) || (data6 === "tool/before")) || (data6 === "tool/after")) || (data6 === "tool/failure")) || (data6 === "stop")) || (data6 === "stop/failure")) || (data6 === "agent/start")) || (data6 === "agent/stop")) || (data6 === "agent/idle")) || (data6 === "compact/before")) || (data6 === "compact/after")) || (data6 === "permission/request")) || (data6 === "permission/denied")) || (data6 === "workspace/open")) || (data6 === "file/change")) || (data6 === "config/change")) || (data6 === "task/create")) || (data6 === "task/complete")) || (data6 === "model-switch/before")) || (data6 === "model-switch/after"))){
validate22.errors = [{instancePath:instancePath+"/execution/event",schemaPath:"#/components/schemas/EventFamily/enum",keyword:"enum",params:{allowedValues: schema38.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid3 = _errs19 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.host !== undefined){
let data7 = data3.host;
const _errs22 = errors;
if(typeof data7 !== "string"){
validate22.errors = [{instancePath:instancePath+"/execution/host",schemaPath:"#/components/schemas/Host/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data7 === "claude") || (data7 === "codex")) || (data7 === "cursor"))){
validate22.errors = [{instancePath:instancePath+"/execution/host",schemaPath:"#/components/schemas/Host/enum",keyword:"enum",params:{allowedValues: schema39.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid3 = _errs22 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.nativeEvent !== undefined){
let data8 = data3.nativeEvent;
const _errs25 = errors;
const _errs26 = errors;
if(errors === _errs26){
if(typeof data8 === "string"){
if(!pattern4.test(data8)){
validate22.errors = [{instancePath:instancePath+"/execution/nativeEvent",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/execution/nativeEvent",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid3 = _errs25 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.epochId !== undefined){
let data9 = data3.epochId;
const _errs28 = errors;
const _errs29 = errors;
if(errors === _errs29){
if(typeof data9 === "string"){
if(!pattern6.test(data9)){
validate22.errors = [{instancePath:instancePath+"/execution/epochId",schemaPath:"#/components/schemas/EpochId/pattern",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/execution/epochId",schemaPath:"#/components/schemas/EpochId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid3 = _errs28 === errors;
}
else {
var valid3 = true;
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
validate22.errors = [{instancePath:instancePath+"/execution",schemaPath:"#/properties/execution/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs10 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.identity !== undefined){
let data10 = data.identity;
const _errs31 = errors;
if(errors === _errs31){
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
const _errs33 = errors;
for(const key2 in data10){
if(!(((key2 === "sessionId") || (key2 === "conversationId")) || (key2 === "requestId"))){
validate22.errors = [{instancePath:instancePath+"/identity",schemaPath:"#/properties/identity/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs33 === errors){
if(data10.sessionId !== undefined){
let data11 = data10.sessionId;
const _errs34 = errors;
const _errs35 = errors;
if(errors === _errs35){
if(typeof data11 === "string"){
if(!pattern4.test(data11)){
validate22.errors = [{instancePath:instancePath+"/identity/sessionId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/identity/sessionId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid10 = _errs34 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data10.conversationId !== undefined){
let data12 = data10.conversationId;
const _errs37 = errors;
const _errs38 = errors;
if(errors === _errs38){
if(typeof data12 === "string"){
if(!pattern4.test(data12)){
validate22.errors = [{instancePath:instancePath+"/identity/conversationId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/identity/conversationId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid10 = _errs37 === errors;
}
else {
var valid10 = true;
}
if(valid10){
if(data10.requestId !== undefined){
let data13 = data10.requestId;
const _errs40 = errors;
const _errs41 = errors;
if(errors === _errs41){
if(typeof data13 === "string"){
if(!pattern4.test(data13)){
validate22.errors = [{instancePath:instancePath+"/identity/requestId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/identity/requestId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid10 = _errs40 === errors;
}
else {
var valid10 = true;
}
}
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/identity",schemaPath:"#/properties/identity/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs31 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.lineage !== undefined){
let data14 = data.lineage;
const _errs43 = errors;
if(errors === _errs43){
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
const _errs45 = errors;
for(const key3 in data14){
if(!((key3 === "agentId") || (key3 === "agentType"))){
validate22.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/properties/lineage/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs45 === errors){
if(data14.agentId !== undefined){
let data15 = data14.agentId;
const _errs46 = errors;
const _errs47 = errors;
if(errors === _errs47){
if(typeof data15 === "string"){
if(!pattern4.test(data15)){
validate22.errors = [{instancePath:instancePath+"/lineage/agentId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/lineage/agentId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid14 = _errs46 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data14.agentType !== undefined){
let data16 = data14.agentType;
const _errs49 = errors;
const _errs50 = errors;
if(errors === _errs50){
if(typeof data16 === "string"){
if(!pattern4.test(data16)){
validate22.errors = [{instancePath:instancePath+"/lineage/agentType",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/lineage/agentType",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid14 = _errs49 === errors;
}
else {
var valid14 = true;
}
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/properties/lineage/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs43 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.devSession !== undefined){
let data17 = data.devSession;
const _errs52 = errors;
if(errors === _errs52){
if(typeof data17 === "string"){
if(!pattern12.test(data17)){
validate22.errors = [{instancePath:instancePath+"/devSession",schemaPath:"#/properties/devSession/pattern",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/devSession",schemaPath:"#/properties/devSession/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs52 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.events !== undefined){
let data18 = data.events;
const _errs54 = errors;
if(errors === _errs54){
if(Array.isArray(data18)){
if(data18.length > 32){
validate22.errors = [{instancePath:instancePath+"/events",schemaPath:"#/properties/events/maxItems",keyword:"maxItems",params:{limit: 32},message:"must NOT have more than 32 items"}];
return false;
}
else {
var valid17 = true;
const len0 = data18.length;
for(let i0=0; i0<len0; i0++){
const _errs56 = errors;
if(!(validate23(data18[i0], {instancePath:instancePath+"/events/" + i0,parentData:data18,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
errors = vErrors.length;
}
var valid17 = _errs56 === errors;
if(!valid17){
break;
}
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/events",schemaPath:"#/properties/events/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs54 === errors;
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
if((data.receipt === undefined) && (missing0 = "receipt")){
validate21.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.receipt !== undefined){
const _errs1 = errors;
if(!(validate22(data.receipt, {instancePath:instancePath+"/receipt",parentData:data,parentDataProperty:"receipt",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.outcome !== undefined){
let data1 = data.outcome;
const _errs2 = errors;
if(typeof data1 !== "string"){
validate21.errors = [{instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data1 === "continue") || (data1 === "allow")) || (data1 === "ask")) || (data1 === "deny"))){
validate21.errors = [{instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema32.properties.outcome.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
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
validate21.evaluated = {"props":{"receipt":true,"outcome":true},"dynamicProps":false,"dynamicItems":false};

