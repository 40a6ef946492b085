// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
import { fullFormats } from 'ajv-formats/dist/formats.js';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const admitBrowser: Validator<unknown> = validate21;
const schema32 = {"type":"object","additionalProperties":false,"required":["code"],"properties":{"code":{"type":"string","minLength":1,"maxLength":256}}};
const func1 = codePoints;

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
if((data.code === undefined) && (missing0 = "code")){
validate21.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "code")){
validate21.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.code !== undefined){
let data0 = data.code;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(func1(data0) > 256){
validate21.errors = [{instancePath:instancePath+"/code",schemaPath:"#/properties/code/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate21.errors = [{instancePath:instancePath+"/code",schemaPath:"#/properties/code/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate21.errors = [{instancePath:instancePath+"/code",schemaPath:"#/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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
validate21.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const rebuild: Validator<unknown> = validate22;
const schema33 = {"type":"object","additionalProperties":false,"properties":{"paths":{"type":"array","maxItems":1000,"items":{"$ref":"#/components/schemas/RelativePath"}}}};
const schema34 = {"type":"string","pattern":"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$","x-must-be":"a relative path with forward slashes and no `.` or `..` segment"};
const pattern4 = new RegExp("^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$", "u");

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
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "paths")){
validate22.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.paths !== undefined){
let data0 = data.paths;
const _errs2 = errors;
if(errors === _errs2){
if(Array.isArray(data0)){
if(data0.length > 1000){
validate22.errors = [{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/maxItems",keyword:"maxItems",params:{limit: 1000},message:"must NOT have more than 1000 items"}];
return false;
}
else {
var valid1 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
const _errs4 = errors;
const _errs5 = errors;
if(errors === _errs5){
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
validate22.errors = [{instancePath:instancePath+"/paths/" + i0,schemaPath:"#/components/schemas/RelativePath/pattern",keyword:"pattern",params:{pattern: "^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"},message:"must match pattern \""+"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"+"\""}];
return false;
}
}
else {
validate22.errors = [{instancePath:instancePath+"/paths/" + i0,schemaPath:"#/components/schemas/RelativePath/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid1 = _errs4 === errors;
if(!valid1){
break;
}
}
}
}
else {
validate22.errors = [{instancePath:instancePath+"/paths",schemaPath:"#/properties/paths/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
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

export const createInvocation: Validator<unknown> = validate23;
const schema35 = {"x-validator":true,"type":"object","additionalProperties":false,"required":["routeId"],"properties":{"routeId":{"$ref":"#/components/schemas/RouteId"},"input":{},"fixtureId":{"$ref":"#/components/schemas/FixtureId"},"surface":{"$ref":"#/components/schemas/Surface"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"},"epochId":{"$ref":"#/components/schemas/EpochId"},"stream":{"type":"boolean","default":false}}};
const schema36 = {"type":"string","minLength":1,"maxLength":512};
const schema37 = {"type":"string","minLength":1,"maxLength":512};
const schema54 = {"type":"string","pattern":"^[A-Za-z0-9_.:-]{1,128}$"};
const schema55 = {"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"};
const schema38 = {"allOf":[{"type":"object","required":["kind"],"properties":{"kind":{"enum":["mcp","cli","event","script","unit-render"]}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["mcp"]}}},"then":{"$ref":"#/components/schemas/McpSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["cli"]}}},"then":{"$ref":"#/components/schemas/CliSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["event"]}}},"then":{"$ref":"#/components/schemas/EventSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["script"]}}},"then":{"$ref":"#/components/schemas/ScriptSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["unit-render"]}}},"then":{"$ref":"#/components/schemas/UnitRenderSurface"}}]};
const schema39 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"mcp"}}};
const schema40 = {"type":"object","additionalProperties":false,"required":["kind","command"],"properties":{"kind":{"type":"string","const":"cli"},"command":{"type":"string","minLength":1,"maxLength":512},"args":{"$ref":"#/components/schemas/Arguments"}}};
const schema41 = {"type":"array","maxItems":256,"items":{"type":"string","maxLength":32768,"pattern":"^[^\\x00]*$"}};
const pattern5 = new RegExp("^[^\\x00]*$", "u");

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
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.kind === undefined) && (missing0 = "kind")) || ((data.command === undefined) && (missing0 = "command"))){
validate25.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "command")) || (key0 === "args"))){
validate25.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate25.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("cli" !== data0){
validate25.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue: "cli"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.command !== undefined){
let data1 = data.command;
const _errs4 = errors;
if(errors === _errs4){
if(typeof data1 === "string"){
if(func1(data1) > 512){
validate25.errors = [{instancePath:instancePath+"/command",schemaPath:"#/properties/command/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data1) < 1){
validate25.errors = [{instancePath:instancePath+"/command",schemaPath:"#/properties/command/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate25.errors = [{instancePath:instancePath+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.args !== undefined){
let data2 = data.args;
const _errs6 = errors;
const _errs7 = errors;
if(errors === _errs7){
if(Array.isArray(data2)){
if(data2.length > 256){
validate25.errors = [{instancePath:instancePath+"/args",schemaPath:"#/components/schemas/Arguments/maxItems",keyword:"maxItems",params:{limit: 256},message:"must NOT have more than 256 items"}];
return false;
}
else {
var valid2 = true;
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
const _errs9 = errors;
if(errors === _errs9){
if(typeof data3 === "string"){
if(func1(data3) > 32768){
validate25.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/maxLength",keyword:"maxLength",params:{limit: 32768},message:"must NOT have more than 32768 characters"}];
return false;
}
else {
if(!pattern5.test(data3)){
validate25.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/pattern",keyword:"pattern",params:{pattern: "^[^\\x00]*$"},message:"must match pattern \""+"^[^\\x00]*$"+"\""}];
return false;
}
}
}
else {
validate25.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid2 = _errs9 === errors;
if(!valid2){
break;
}
}
}
}
else {
validate25.errors = [{instancePath:instancePath+"/args",schemaPath:"#/components/schemas/Arguments/type",keyword:"type",params:{type: "array"},message:"must be array"}];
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
}
else {
validate25.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate25.errors = vErrors;
return errors === 0;
}
validate25.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

const schema42 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"event"},"host":{"$ref":"#/components/schemas/Host"},"fixtureId":{"$ref":"#/components/schemas/FixtureId"}}};
const schema43 = {"type":"string","enum":["claude","codex","cursor"]};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate27.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate27.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "host")) || (key0 === "fixtureId"))){
validate27.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate27.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("event" !== data0){
validate27.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue: "event"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.host !== undefined){
let data1 = data.host;
const _errs4 = errors;
if(typeof data1 !== "string"){
validate27.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/Host/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data1 === "claude") || (data1 === "codex")) || (data1 === "cursor"))){
validate27.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/Host/enum",keyword:"enum",params:{allowedValues: schema43.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fixtureId !== undefined){
let data2 = data.fixtureId;
const _errs7 = errors;
const _errs8 = errors;
if(errors === _errs8){
if(typeof data2 === "string"){
if(func1(data2) > 512){
validate27.errors = [{instancePath:instancePath+"/fixtureId",schemaPath:"#/components/schemas/FixtureId/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data2) < 1){
validate27.errors = [{instancePath:instancePath+"/fixtureId",schemaPath:"#/components/schemas/FixtureId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate27.errors = [{instancePath:instancePath+"/fixtureId",schemaPath:"#/components/schemas/FixtureId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate27.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate27.errors = vErrors;
return errors === 0;
}
validate27.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

const schema45 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"script"},"args":{"$ref":"#/components/schemas/Arguments"}}};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate29.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate29.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "kind") || (key0 === "args"))){
validate29.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate29.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("script" !== data0){
validate29.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue: "script"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.args !== undefined){
let data1 = data.args;
const _errs4 = errors;
const _errs5 = errors;
if(errors === _errs5){
if(Array.isArray(data1)){
if(data1.length > 256){
validate29.errors = [{instancePath:instancePath+"/args",schemaPath:"#/components/schemas/Arguments/maxItems",keyword:"maxItems",params:{limit: 256},message:"must NOT have more than 256 items"}];
return false;
}
else {
var valid2 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
const _errs7 = errors;
if(errors === _errs7){
if(typeof data2 === "string"){
if(func1(data2) > 32768){
validate29.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/maxLength",keyword:"maxLength",params:{limit: 32768},message:"must NOT have more than 32768 characters"}];
return false;
}
else {
if(!pattern5.test(data2)){
validate29.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/pattern",keyword:"pattern",params:{pattern: "^[^\\x00]*$"},message:"must match pattern \""+"^[^\\x00]*$"+"\""}];
return false;
}
}
}
else {
validate29.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid2 = _errs7 === errors;
if(!valid2){
break;
}
}
}
}
else {
validate29.errors = [{instancePath:instancePath+"/args",schemaPath:"#/components/schemas/Arguments/type",keyword:"type",params:{type: "array"},message:"must be array"}];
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
validate29.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate29.errors = vErrors;
return errors === 0;
}
validate29.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

const schema47 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"unit-render"},"args":{"$ref":"#/components/schemas/Arguments"},"context":{"type":"object","additionalProperties":false,"properties":{"host":{"$ref":"#/components/schemas/JsonObject"},"session":{"$ref":"#/components/schemas/JsonObject"},"workspace":{"$ref":"#/components/schemas/JsonObject"},"lineage":{"$ref":"#/components/schemas/JsonObject"},"terminal":{"$ref":"#/components/schemas/JsonObject"}}}}};
const schema49 = {"type":"object","additionalProperties":true};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate31.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate31.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "args")) || (key0 === "context"))){
validate31.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate31.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unit-render" !== data0){
validate31.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/const",keyword:"const",params:{allowedValue: "unit-render"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.args !== undefined){
let data1 = data.args;
const _errs4 = errors;
const _errs5 = errors;
if(errors === _errs5){
if(Array.isArray(data1)){
if(data1.length > 256){
validate31.errors = [{instancePath:instancePath+"/args",schemaPath:"#/components/schemas/Arguments/maxItems",keyword:"maxItems",params:{limit: 256},message:"must NOT have more than 256 items"}];
return false;
}
else {
var valid2 = true;
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
const _errs7 = errors;
if(errors === _errs7){
if(typeof data2 === "string"){
if(func1(data2) > 32768){
validate31.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/maxLength",keyword:"maxLength",params:{limit: 32768},message:"must NOT have more than 32768 characters"}];
return false;
}
else {
if(!pattern5.test(data2)){
validate31.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/pattern",keyword:"pattern",params:{pattern: "^[^\\x00]*$"},message:"must match pattern \""+"^[^\\x00]*$"+"\""}];
return false;
}
}
}
else {
validate31.errors = [{instancePath:instancePath+"/args/" + i0,schemaPath:"#/components/schemas/Arguments/items/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid2 = _errs7 === errors;
if(!valid2){
break;
}
}
}
}
else {
validate31.errors = [{instancePath:instancePath+"/args",schemaPath:"#/components/schemas/Arguments/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.context !== undefined){
let data3 = data.context;
const _errs9 = errors;
if(errors === _errs9){
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
const _errs11 = errors;
for(const key1 in data3){
if(!(((((key1 === "host") || (key1 === "session")) || (key1 === "workspace")) || (key1 === "lineage")) || (key1 === "terminal"))){
validate31.errors = [{instancePath:instancePath+"/context",schemaPath:"#/properties/context/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs11 === errors){
if(data3.host !== undefined){
let data4 = data3.host;
const _errs12 = errors;
const _errs13 = errors;
if(errors === _errs13){
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
}
else {
validate31.errors = [{instancePath:instancePath+"/context/host",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid3 = _errs12 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.session !== undefined){
let data5 = data3.session;
const _errs16 = errors;
const _errs17 = errors;
if(errors === _errs17){
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
}
else {
validate31.errors = [{instancePath:instancePath+"/context/session",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid3 = _errs16 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.workspace !== undefined){
let data6 = data3.workspace;
const _errs20 = errors;
const _errs21 = errors;
if(errors === _errs21){
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
}
else {
validate31.errors = [{instancePath:instancePath+"/context/workspace",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid3 = _errs20 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.lineage !== undefined){
let data7 = data3.lineage;
const _errs24 = errors;
const _errs25 = errors;
if(errors === _errs25){
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
}
else {
validate31.errors = [{instancePath:instancePath+"/context/lineage",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid3 = _errs24 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data3.terminal !== undefined){
let data8 = data3.terminal;
const _errs28 = errors;
const _errs29 = errors;
if(errors === _errs29){
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
}
else {
validate31.errors = [{instancePath:instancePath+"/context/terminal",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
else {
validate31.errors = [{instancePath:instancePath+"/context",schemaPath:"#/properties/context/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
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
else {
validate31.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate31.errors = vErrors;
return errors === 0;
}
validate31.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate24.evaluated;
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
validate24.errors = [{instancePath,schemaPath:"#/allOf/0/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data0 = data.kind;
if(!(((((data0 === "mcp") || (data0 === "cli")) || (data0 === "event")) || (data0 === "script")) || (data0 === "unit-render"))){
validate24.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/allOf/0/properties/kind/enum",keyword:"enum",params:{allowedValues: schema38.allOf[0].properties.kind.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate24.errors = [{instancePath,schemaPath:"#/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
if(!(data.kind === "mcp")){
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
const _errs9 = errors;
if(errors === _errs9){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.kind === undefined) && (missing2 = "kind")){
validate24.errors = [{instancePath,schemaPath:"#/components/schemas/McpSurface/required",keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'"}];
return false;
}
else {
const _errs11 = errors;
for(const key0 in data){
if(!(key0 === "kind")){
validate24.errors = [{instancePath,schemaPath:"#/components/schemas/McpSurface/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs11 === errors){
if(data.kind !== undefined){
let data2 = data.kind;
if(typeof data2 !== "string"){
validate24.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/McpSurface/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("mcp" !== data2){
validate24.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/components/schemas/McpSurface/properties/kind/const",keyword:"const",params:{allowedValue: "mcp"},message:"must be equal to constant"}];
return false;
}
}
}
}
}
else {
validate24.errors = [{instancePath,schemaPath:"#/components/schemas/McpSurface/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid0 = _errs8 === errors;
valid2 = _valid0;
if(valid2){
var props0 = true;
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
validate24.errors = vErrors;
return false;
}
var valid0 = _errs3 === errors;
if(valid0){
if(props0 !== true){
props0 = props0 || {};
props0.kind = true;
}
const _errs14 = errors;
const _errs15 = errors;
let valid6 = true;
const _errs16 = errors;
if(errors === _errs16){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.kind === undefined) && (missing3 = "kind")){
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
if(!(data.kind === "cli")){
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
var _valid1 = _errs16 === errors;
errors = _errs15;
if(vErrors !== null){
if(_errs15){
vErrors.length = _errs15;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs19 = errors;
if(!(validate25(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
var _valid1 = _errs19 === errors;
valid6 = _valid1;
if(valid6){
var props1 = true;
}
}
if(!valid6){
const err7 = {instancePath,schemaPath:"#/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
validate24.errors = vErrors;
return false;
}
var valid0 = _errs14 === errors;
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
const _errs20 = errors;
const _errs21 = errors;
let valid8 = true;
const _errs22 = errors;
if(errors === _errs22){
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
if(!(data.kind === "event")){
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
var _valid2 = _errs22 === errors;
errors = _errs21;
if(vErrors !== null){
if(_errs21){
vErrors.length = _errs21;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs25 = errors;
if(!(validate27(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
var _valid2 = _errs25 === errors;
valid8 = _valid2;
if(valid8){
var props2 = true;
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
validate24.errors = vErrors;
return false;
}
var valid0 = _errs20 === errors;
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
const _errs26 = errors;
const _errs27 = errors;
let valid10 = true;
const _errs28 = errors;
if(errors === _errs28){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing5;
if((data.kind === undefined) && (missing5 = "kind")){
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
if(!(data.kind === "script")){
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
var _valid3 = _errs28 === errors;
errors = _errs27;
if(vErrors !== null){
if(_errs27){
vErrors.length = _errs27;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs31 = errors;
if(!(validate29(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
var _valid3 = _errs31 === errors;
valid10 = _valid3;
if(valid10){
var props3 = true;
}
}
if(!valid10){
const err15 = {instancePath,schemaPath:"#/allOf/4/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
validate24.errors = vErrors;
return false;
}
var valid0 = _errs26 === errors;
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
const _errs32 = errors;
const _errs33 = errors;
let valid12 = true;
const _errs34 = errors;
if(errors === _errs34){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing6;
if((data.kind === undefined) && (missing6 = "kind")){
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
if(!(data.kind === "unit-render")){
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
var _valid4 = _errs34 === errors;
errors = _errs33;
if(vErrors !== null){
if(_errs33){
vErrors.length = _errs33;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs37 = errors;
if(!(validate31(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
errors = vErrors.length;
}
var _valid4 = _errs37 === errors;
valid12 = _valid4;
if(valid12){
var props4 = true;
}
}
if(!valid12){
const err19 = {instancePath,schemaPath:"#/allOf/5/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
validate24.errors = vErrors;
return false;
}
var valid0 = _errs32 === errors;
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
}
}
}
}
}
}
validate24.errors = vErrors;
evaluated0.props = props0;
return errors === 0;
}
validate24.evaluated = {"dynamicProps":true,"dynamicItems":false};

const pattern8 = new RegExp("^[A-Za-z0-9_.:-]{1,128}$", "u");
const pattern9 = new RegExp("^ep_[0-9a-z]{1,32}$", "u");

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
if((data.routeId === undefined) && (missing0 = "routeId")){
validate23.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((((((key0 === "routeId") || (key0 === "input")) || (key0 === "fixtureId")) || (key0 === "surface")) || (key0 === "correlationId")) || (key0 === "epochId")) || (key0 === "stream"))){
validate23.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.routeId !== undefined){
let data0 = data.routeId;
const _errs2 = errors;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data0 === "string"){
if(func1(data0) > 512){
validate23.errors = [{instancePath:instancePath+"/routeId",schemaPath:"#/components/schemas/RouteId/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate23.errors = [{instancePath:instancePath+"/routeId",schemaPath:"#/components/schemas/RouteId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate23.errors = [{instancePath:instancePath+"/routeId",schemaPath:"#/components/schemas/RouteId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fixtureId !== undefined){
let data1 = data.fixtureId;
const _errs5 = errors;
const _errs6 = errors;
if(errors === _errs6){
if(typeof data1 === "string"){
if(func1(data1) > 512){
validate23.errors = [{instancePath:instancePath+"/fixtureId",schemaPath:"#/components/schemas/FixtureId/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data1) < 1){
validate23.errors = [{instancePath:instancePath+"/fixtureId",schemaPath:"#/components/schemas/FixtureId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate23.errors = [{instancePath:instancePath+"/fixtureId",schemaPath:"#/components/schemas/FixtureId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.surface !== undefined){
const _errs8 = errors;
if(!(validate24(data.surface, {instancePath:instancePath+"/surface",parentData:data,parentDataProperty:"surface",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.correlationId !== undefined){
let data3 = data.correlationId;
const _errs9 = errors;
const _errs10 = errors;
if(errors === _errs10){
if(typeof data3 === "string"){
if(!pattern8.test(data3)){
validate23.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate23.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.epochId !== undefined){
let data4 = data.epochId;
const _errs12 = errors;
const _errs13 = errors;
if(errors === _errs13){
if(typeof data4 === "string"){
if(!pattern9.test(data4)){
validate23.errors = [{instancePath:instancePath+"/epochId",schemaPath:"#/components/schemas/EpochId/pattern",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate23.errors = [{instancePath:instancePath+"/epochId",schemaPath:"#/components/schemas/EpochId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs12 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stream !== undefined){
const _errs15 = errors;
if(typeof data.stream !== "boolean"){
validate23.errors = [{instancePath:instancePath+"/stream",schemaPath:"#/properties/stream/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs15 === errors;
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
validate23.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate23.errors = vErrors;
return errors === 0;
}
validate23.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const saveFixture: Validator<unknown> = validate34;
const schema56 = {"oneOf":[{"type":"object","additionalProperties":false,"required":["name","invocationId"],"properties":{"name":{"$ref":"#/components/schemas/FixtureName"},"invocationId":{"$ref":"#/components/schemas/InvocationId"},"expect":{"$ref":"#/components/schemas/Expectation"},"overwrite":{"type":"boolean"}}},{"type":"object","additionalProperties":false,"required":["name","routeId","input"],"properties":{"name":{"$ref":"#/components/schemas/FixtureName"},"routeId":{"$ref":"#/components/schemas/RouteId"},"input":{},"surface":{"$ref":"#/components/schemas/Surface"},"expect":{"$ref":"#/components/schemas/Expectation"},"overwrite":{"type":"boolean"}}}]};
const schema57 = {"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"};
const schema58 = {"type":"string","pattern":"^inv_[0-9a-z]{1,32}$"};
const pattern10 = new RegExp("^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$", "u");
const pattern11 = new RegExp("^inv_[0-9a-z]{1,32}$", "u");
const schema59 = {"type":"object","additionalProperties":false,"properties":{"outcome":{"oneOf":[{"$ref":"#/components/schemas/OutcomeKind"},{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"$ref":"#/components/schemas/OutcomeKind"},"exitCode":{"type":"integer"},"summary":{"type":"string"}}}]},"result":{}}};
const schema60 = {"type":"string","enum":["success","represented-error","process-exit"]};

function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate35.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "outcome") || (key0 === "result"))){
validate35.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.outcome !== undefined){
let data0 = data.outcome;
const _errs3 = errors;
let valid1 = false;
let passing0 = null;
const _errs4 = errors;
if(typeof data0 !== "string"){
const err0 = {instancePath:instancePath+"/outcome",schemaPath:"#/components/schemas/OutcomeKind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!(((data0 === "success") || (data0 === "represented-error")) || (data0 === "process-exit"))){
const err1 = {instancePath:instancePath+"/outcome",schemaPath:"#/components/schemas/OutcomeKind/enum",keyword:"enum",params:{allowedValues: schema60.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs4 === errors;
if(_valid0){
valid1 = true;
passing0 = 0;
}
const _errs7 = errors;
if(errors === _errs7){
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
let missing0;
if((data0.kind === undefined) && (missing0 = "kind")){
const err2 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/oneOf/1/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
const _errs9 = errors;
for(const key1 in data0){
if(!(((key1 === "kind") || (key1 === "exitCode")) || (key1 === "summary"))){
const err3 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
break;
}
}
if(_errs9 === errors){
if(data0.kind !== undefined){
let data1 = data0.kind;
const _errs10 = errors;
if(typeof data1 !== "string"){
const err4 = {instancePath:instancePath+"/outcome/kind",schemaPath:"#/components/schemas/OutcomeKind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!(((data1 === "success") || (data1 === "represented-error")) || (data1 === "process-exit"))){
const err5 = {instancePath:instancePath+"/outcome/kind",schemaPath:"#/components/schemas/OutcomeKind/enum",keyword:"enum",params:{allowedValues: schema60.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid3 = _errs10 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data0.exitCode !== undefined){
let data2 = data0.exitCode;
const _errs13 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err6 = {instancePath:instancePath+"/outcome/exitCode",schemaPath:"#/properties/outcome/oneOf/1/properties/exitCode/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid3 = _errs13 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data0.summary !== undefined){
const _errs15 = errors;
if(typeof data0.summary !== "string"){
const err7 = {instancePath:instancePath+"/outcome/summary",schemaPath:"#/properties/outcome/oneOf/1/properties/summary/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var valid3 = _errs15 === errors;
}
else {
var valid3 = true;
}
}
}
}
}
}
else {
const err8 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/oneOf/1/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var _valid0 = _errs7 === errors;
if(_valid0 && valid1){
valid1 = false;
passing0 = [passing0, 1];
}
else {
if(_valid0){
valid1 = true;
passing0 = 1;
}
}
if(!valid1){
const err9 = {instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/oneOf",keyword:"oneOf",params:{passingSchemas: passing0},message:"must match exactly one schema in oneOf"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
validate35.errors = vErrors;
return false;
}
else {
errors = _errs3;
if(vErrors !== null){
if(_errs3){
vErrors.length = _errs3;
}
else {
vErrors = null;
}
}
}
}
}
}
else {
validate35.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate35.errors = vErrors;
return errors === 0;
}
validate35.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate34.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs0 = errors;
let valid0 = false;
let passing0 = null;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.name === undefined) && (missing0 = "name")) || ((data.invocationId === undefined) && (missing0 = "invocationId"))){
const err0 = {instancePath,schemaPath:"#/oneOf/0/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
const _errs3 = errors;
for(const key0 in data){
if(!((((key0 === "name") || (key0 === "invocationId")) || (key0 === "expect")) || (key0 === "overwrite"))){
const err1 = {instancePath,schemaPath:"#/oneOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
break;
}
}
if(_errs3 === errors){
if(data.name !== undefined){
let data0 = data.name;
const _errs4 = errors;
const _errs5 = errors;
if(errors === _errs5){
if(typeof data0 === "string"){
if(!pattern10.test(data0)){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/components/schemas/FixtureName/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"+"\""};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/components/schemas/FixtureName/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
var valid1 = _errs4 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.invocationId !== undefined){
let data1 = data.invocationId;
const _errs7 = errors;
const _errs8 = errors;
if(errors === _errs8){
if(typeof data1 === "string"){
if(!pattern11.test(data1)){
const err4 = {instancePath:instancePath+"/invocationId",schemaPath:"#/components/schemas/InvocationId/pattern",keyword:"pattern",params:{pattern: "^inv_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^inv_[0-9a-z]{1,32}$"+"\""};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/invocationId",schemaPath:"#/components/schemas/InvocationId/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
var valid1 = _errs7 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.expect !== undefined){
const _errs10 = errors;
if(!(validate35(data.expect, {instancePath:instancePath+"/expect",parentData:data,parentDataProperty:"expect",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
errors = vErrors.length;
}
var valid1 = _errs10 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.overwrite !== undefined){
const _errs11 = errors;
if(typeof data.overwrite !== "boolean"){
const err6 = {instancePath:instancePath+"/overwrite",schemaPath:"#/oneOf/0/properties/overwrite/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
}
}
}
}
}
}
else {
const err7 = {instancePath,schemaPath:"#/oneOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var _valid0 = _errs1 === errors;
if(_valid0){
valid0 = true;
passing0 = 0;
var props0 = true;
}
const _errs13 = errors;
if(errors === _errs13){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((((data.name === undefined) && (missing1 = "name")) || ((data.routeId === undefined) && (missing1 = "routeId"))) || ((data.input === undefined) && (missing1 = "input"))){
const err8 = {instancePath,schemaPath:"#/oneOf/1/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
else {
const _errs15 = errors;
for(const key1 in data){
if(!((((((key1 === "name") || (key1 === "routeId")) || (key1 === "input")) || (key1 === "surface")) || (key1 === "expect")) || (key1 === "overwrite"))){
const err9 = {instancePath,schemaPath:"#/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
break;
}
}
if(_errs15 === errors){
if(data.name !== undefined){
let data4 = data.name;
const _errs16 = errors;
const _errs17 = errors;
if(errors === _errs17){
if(typeof data4 === "string"){
if(!pattern10.test(data4)){
const err10 = {instancePath:instancePath+"/name",schemaPath:"#/components/schemas/FixtureName/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"+"\""};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/name",schemaPath:"#/components/schemas/FixtureName/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var valid4 = _errs16 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.routeId !== undefined){
let data5 = data.routeId;
const _errs19 = errors;
const _errs20 = errors;
if(errors === _errs20){
if(typeof data5 === "string"){
if(func1(data5) > 512){
const err12 = {instancePath:instancePath+"/routeId",schemaPath:"#/components/schemas/RouteId/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
else {
if(func1(data5) < 1){
const err13 = {instancePath:instancePath+"/routeId",schemaPath:"#/components/schemas/RouteId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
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
else {
const err14 = {instancePath:instancePath+"/routeId",schemaPath:"#/components/schemas/RouteId/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
var valid4 = _errs19 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.surface !== undefined){
const _errs22 = errors;
if(!(validate24(data.surface, {instancePath:instancePath+"/surface",parentData:data,parentDataProperty:"surface",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
var valid4 = _errs22 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.expect !== undefined){
const _errs23 = errors;
if(!(validate35(data.expect, {instancePath:instancePath+"/expect",parentData:data,parentDataProperty:"expect",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
errors = vErrors.length;
}
var valid4 = _errs23 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.overwrite !== undefined){
const _errs24 = errors;
if(typeof data.overwrite !== "boolean"){
const err15 = {instancePath:instancePath+"/overwrite",schemaPath:"#/oneOf/1/properties/overwrite/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var valid4 = _errs24 === errors;
}
else {
var valid4 = true;
}
}
}
}
}
}
}
}
else {
const err16 = {instancePath,schemaPath:"#/oneOf/1/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
var _valid0 = _errs13 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 1];
}
else {
if(_valid0){
valid0 = true;
passing0 = 1;
if(props0 !== true){
props0 = true;
}
}
}
if(!valid0){
const err17 = {instancePath,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas: passing0},message:"must match exactly one schema in oneOf"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
validate34.errors = vErrors;
return false;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate34.errors = vErrors;
evaluated0.props = props0;
return errors === 0;
}
validate34.evaluated = {"dynamicProps":true,"dynamicItems":false};

export const launchHostSession: Validator<unknown> = validate39;
const schema64 = {"type":"object","additionalProperties":false,"required":["host","cols","rows"],"properties":{"host":{"$ref":"#/components/schemas/Host"},"cols":{"type":"integer","minimum":1,"maximum":500},"rows":{"type":"integer","minimum":1,"maximum":500},"prompt":{"type":"string","maxLength":16384,"pattern":"^\\s*[^\\s\\x00-][^\\x00]*$"}}};
const pattern13 = new RegExp("^\\s*[^\\s\\x00-][^\\x00]*$", "u");

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate39.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((((data.host === undefined) && (missing0 = "host")) || ((data.cols === undefined) && (missing0 = "cols"))) || ((data.rows === undefined) && (missing0 = "rows"))){
validate39.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((key0 === "host") || (key0 === "cols")) || (key0 === "rows")) || (key0 === "prompt"))){
validate39.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.host !== undefined){
let data0 = data.host;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate39.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/Host/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data0 === "claude") || (data0 === "codex")) || (data0 === "cursor"))){
validate39.errors = [{instancePath:instancePath+"/host",schemaPath:"#/components/schemas/Host/enum",keyword:"enum",params:{allowedValues: schema43.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.cols !== undefined){
let data1 = data.cols;
const _errs5 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
validate39.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs5){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 500 || isNaN(data1)){
validate39.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/maximum",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate39.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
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
if(data.rows !== undefined){
let data2 = data.rows;
const _errs7 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
validate39.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs7){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 500 || isNaN(data2)){
validate39.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maximum",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data2 < 1 || isNaN(data2)){
validate39.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.prompt !== undefined){
let data3 = data.prompt;
const _errs9 = errors;
if(errors === _errs9){
if(typeof data3 === "string"){
if(func1(data3) > 16384){
validate39.errors = [{instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters"}];
return false;
}
else {
if(!pattern13.test(data3)){
validate39.errors = [{instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/pattern",keyword:"pattern",params:{pattern: "^\\s*[^\\s\\x00-][^\\x00]*$"},message:"must match pattern \""+"^\\s*[^\\s\\x00-][^\\x00]*$"+"\""}];
return false;
}
}
}
else {
validate39.errors = [{instancePath:instancePath+"/prompt",schemaPath:"#/properties/prompt/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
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
else {
validate39.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate39.errors = vErrors;
return errors === 0;
}
validate39.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const writeHostSession: Validator<unknown> = validate40;
const schema66 = {"type":"object","additionalProperties":false,"required":["data"],"properties":{"data":{"type":"string","maxLength":16384}}};

function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate40.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.data === undefined) && (missing0 = "data")){
validate40.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "data")){
validate40.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.data !== undefined){
let data0 = data.data;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(func1(data0) > 16384){
validate40.errors = [{instancePath:instancePath+"/data",schemaPath:"#/properties/data/maxLength",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters"}];
return false;
}
}
else {
validate40.errors = [{instancePath:instancePath+"/data",schemaPath:"#/properties/data/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
}
else {
validate40.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate40.errors = vErrors;
return errors === 0;
}
validate40.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const resizeHostSession: Validator<unknown> = validate41;
const schema67 = {"type":"object","additionalProperties":false,"required":["cols","rows"],"properties":{"cols":{"type":"integer","minimum":1,"maximum":500},"rows":{"type":"integer","minimum":1,"maximum":500}}};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate41.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.cols === undefined) && (missing0 = "cols")) || ((data.rows === undefined) && (missing0 = "rows"))){
validate41.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "cols") || (key0 === "rows"))){
validate41.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.cols !== undefined){
let data0 = data.cols;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate41.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs2){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 500 || isNaN(data0)){
validate41.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/maximum",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data0 < 1 || isNaN(data0)){
validate41.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.rows !== undefined){
let data1 = data.rows;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
validate41.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs4){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 500 || isNaN(data1)){
validate41.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maximum",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate41.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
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
validate41.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate41.errors = vErrors;
return errors === 0;
}
validate41.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const terminateHostSession: Validator<unknown> = validate42;
const schema68 = {"type":"object","additionalProperties":false};

function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate42.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
validate42.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
else {
validate42.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate42.errors = vErrors;
return errors === 0;
}
validate42.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const restartHostSession: Validator<unknown> = validate43;

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate43.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.cols === undefined) && (missing0 = "cols")) || ((data.rows === undefined) && (missing0 = "rows"))){
validate43.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "cols") || (key0 === "rows"))){
validate43.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.cols !== undefined){
let data0 = data.cols;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate43.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs2){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 500 || isNaN(data0)){
validate43.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/maximum",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data0 < 1 || isNaN(data0)){
validate43.errors = [{instancePath:instancePath+"/cols",schemaPath:"#/properties/cols/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.rows !== undefined){
let data1 = data.rows;
const _errs4 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
validate43.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs4){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 500 || isNaN(data1)){
validate43.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/maximum",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate43.errors = [{instancePath:instancePath+"/rows",schemaPath:"#/properties/rows/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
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
validate43.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate43.errors = vErrors;
return errors === 0;
}
validate43.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const postReceipt: Validator<unknown> = validate44;
const schema70 = {"type":"object","additionalProperties":false,"required":["version","startedAt","execution","identity","lineage","events"],"properties":{"version":{"type":"integer","const":1},"startedAt":{"$ref":"#/components/schemas/Timestamp"},"durationMs":{"$ref":"#/components/schemas/DurationMs"},"execution":{"type":"object","additionalProperties":false,"required":["executionId","host","nativeEvent"],"properties":{"executionId":{"$ref":"#/components/schemas/OpaqueId"},"routeId":{"$ref":"#/components/schemas/RouteId"},"event":{"$ref":"#/components/schemas/EventFamily"},"host":{"$ref":"#/components/schemas/Host"},"nativeEvent":{"$ref":"#/components/schemas/OpaqueId"},"epochId":{"$ref":"#/components/schemas/EpochId"}}},"identity":{"type":"object","additionalProperties":false,"properties":{"sessionId":{"$ref":"#/components/schemas/OpaqueId"},"conversationId":{"$ref":"#/components/schemas/OpaqueId"},"requestId":{"$ref":"#/components/schemas/OpaqueId"}}},"lineage":{"type":"object","additionalProperties":false,"properties":{"agentId":{"$ref":"#/components/schemas/OpaqueId"},"agentType":{"$ref":"#/components/schemas/OpaqueId"}}},"devSession":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"},"events":{"type":"array","maxItems":32,"items":{"$ref":"#/components/schemas/KernelEvent"}}}};
const schema71 = {"type":"string","format":"date-time"};
const schema72 = {"type":"number","minimum":0};
const schema73 = {"type":"string","pattern":"^[A-Za-z0-9_.:-]{1,128}$"};
const schema75 = {"type":"string","enum":["session/start","session/end","prompt/submit","tool/before","tool/after","tool/failure","stop","stop/failure","agent/start","agent/stop","agent/idle","compact/before","compact/after","permission/request","permission/denied","workspace/open","file/change","config/change","task/create","task/complete","model-switch/before","model-switch/after"]};
const formats0 = fullFormats["date-time"];
const pattern22 = new RegExp("^hs_[0-9a-z]{16}$", "u");
const schema84 = {"x-validator":true,"type":"object","additionalProperties":false,"required":["kind","phase","at","sequence"],"properties":{"kind":{"type":"string","enum":["execute.start","handler.start","handler.outcome","providers.start","providers.finish","render.start","render.finish","failure"]},"phase":{"type":"string","enum":["execute","handler","providers","render"]},"at":{"$ref":"#/components/schemas/Timestamp"},"sequence":{"$ref":"#/components/schemas/Sequence"},"durationMs":{"$ref":"#/components/schemas/DurationMs"},"outcome":{"type":"string","enum":["continue","deny","render"]},"count":{"$ref":"#/components/schemas/Count"},"error":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","maxLength":128},"code":{"type":"string","maxLength":128}}}}};
const schema86 = {"type":"integer","minimum":1};
const schema88 = {"type":"integer","minimum":0};

function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate45.evaluated;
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
validate45.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((((((key0 === "kind") || (key0 === "phase")) || (key0 === "at")) || (key0 === "sequence")) || (key0 === "durationMs")) || (key0 === "outcome")) || (key0 === "count")) || (key0 === "error"))){
validate45.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate45.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((data0 === "execute.start") || (data0 === "handler.start")) || (data0 === "handler.outcome")) || (data0 === "providers.start")) || (data0 === "providers.finish")) || (data0 === "render.start")) || (data0 === "render.finish")) || (data0 === "failure"))){
validate45.errors = [{instancePath:instancePath+"/kind",schemaPath:"#/properties/kind/enum",keyword:"enum",params:{allowedValues: schema84.properties.kind.enum},message:"must be equal to one of the allowed values"}];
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
validate45.errors = [{instancePath:instancePath+"/phase",schemaPath:"#/properties/phase/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data1 === "execute") || (data1 === "handler")) || (data1 === "providers")) || (data1 === "render"))){
validate45.errors = [{instancePath:instancePath+"/phase",schemaPath:"#/properties/phase/enum",keyword:"enum",params:{allowedValues: schema84.properties.phase.enum},message:"must be equal to one of the allowed values"}];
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
validate45.errors = [{instancePath:instancePath+"/at",schemaPath:"#/components/schemas/Timestamp/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""}];
return false;
}
}
else {
validate45.errors = [{instancePath:instancePath+"/at",schemaPath:"#/components/schemas/Timestamp/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate45.errors = [{instancePath:instancePath+"/sequence",schemaPath:"#/components/schemas/Sequence/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs10){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 < 1 || isNaN(data3)){
validate45.errors = [{instancePath:instancePath+"/sequence",schemaPath:"#/components/schemas/Sequence/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
validate45.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate45.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/type",keyword:"type",params:{type: "number"},message:"must be number"}];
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
validate45.errors = [{instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data5 === "continue") || (data5 === "deny")) || (data5 === "render"))){
validate45.errors = [{instancePath:instancePath+"/outcome",schemaPath:"#/properties/outcome/enum",keyword:"enum",params:{allowedValues: schema84.properties.outcome.enum},message:"must be equal to one of the allowed values"}];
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
validate45.errors = [{instancePath:instancePath+"/count",schemaPath:"#/components/schemas/Count/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs18){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
validate45.errors = [{instancePath:instancePath+"/count",schemaPath:"#/components/schemas/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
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
validate45.errors = [{instancePath:instancePath+"/error",schemaPath:"#/properties/error/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
const _errs22 = errors;
for(const key1 in data7){
if(!((key1 === "name") || (key1 === "code"))){
validate45.errors = [{instancePath:instancePath+"/error",schemaPath:"#/properties/error/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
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
validate45.errors = [{instancePath:instancePath+"/error/name",schemaPath:"#/properties/error/properties/name/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
}
else {
validate45.errors = [{instancePath:instancePath+"/error/name",schemaPath:"#/properties/error/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate45.errors = [{instancePath:instancePath+"/error/code",schemaPath:"#/properties/error/properties/code/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
}
else {
validate45.errors = [{instancePath:instancePath+"/error/code",schemaPath:"#/properties/error/properties/code/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate45.errors = [{instancePath:instancePath+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate45.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate45.errors = vErrors;
return errors === 0;
}
validate45.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate44.evaluated;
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
validate44.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((((((key0 === "version") || (key0 === "startedAt")) || (key0 === "durationMs")) || (key0 === "execution")) || (key0 === "identity")) || (key0 === "lineage")) || (key0 === "devSession")) || (key0 === "events"))){
validate44.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.version !== undefined){
let data0 = data.version;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate44.errors = [{instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(1 !== data0){
validate44.errors = [{instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"}];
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
validate44.errors = [{instancePath:instancePath+"/startedAt",schemaPath:"#/components/schemas/Timestamp/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/startedAt",schemaPath:"#/components/schemas/Timestamp/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate44.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/durationMs",schemaPath:"#/components/schemas/DurationMs/type",keyword:"type",params:{type: "number"},message:"must be number"}];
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
validate44.errors = [{instancePath:instancePath+"/execution",schemaPath:"#/properties/execution/required",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
const _errs12 = errors;
for(const key1 in data3){
if(!((((((key1 === "executionId") || (key1 === "routeId")) || (key1 === "event")) || (key1 === "host")) || (key1 === "nativeEvent")) || (key1 === "epochId"))){
validate44.errors = [{instancePath:instancePath+"/execution",schemaPath:"#/properties/execution/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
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
if(!pattern8.test(data4)){
validate44.errors = [{instancePath:instancePath+"/execution/executionId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/execution/executionId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate44.errors = [{instancePath:instancePath+"/execution/routeId",schemaPath:"#/components/schemas/RouteId/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data5) < 1){
validate44.errors = [{instancePath:instancePath+"/execution/routeId",schemaPath:"#/components/schemas/RouteId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate44.errors = [{instancePath:instancePath+"/execution/routeId",schemaPath:"#/components/schemas/RouteId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate44.errors = [{instancePath:instancePath+"/execution/event",schemaPath:"#/components/schemas/EventFamily/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((((((((((((((((data6 === "session/start") || (data6 === "session/end")) || (data6 === "prompt/submit")) || (data6 === "tool/before")) || (data6 === "tool/after")) || (data6 === "tool/failure")) || (data6 === "stop")) || (data6 === "stop/failure")) || (data6 === "agent/start")) || (data6 === "agent/stop")) || (data6 === "agent/idle")) || (data6 === "compact/before")) || (data6 === "compact/after")) || (data6 === "permission/request")) || (data6 === "permission/denied")) || (data6 === "workspace/open")) || (data6 === "file/change")) || (data6 === "config/change")) || (data6 === "task/create")) || (data6 === "task/complete")) || (data6 === "model-switch/before")) || (data6 === "model-switch/after"))){
validate44.errors = [{instancePath:instancePath+"/execution/event",schemaPath:"#/components/schemas/EventFamily/enum",keyword:"enum",params:{allowedValues: schema75.enum},message:"must be equal to one of the allowed values"}];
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
validate44.errors = [{instancePath:instancePath+"/execution/host",schemaPath:"#/components/schemas/Host/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data7 === "claude") || (data7 === "codex")) || (data7 === "cursor"))){
validate44.errors = [{instancePath:instancePath+"/execution/host",schemaPath:"#/components/schemas/Host/enum",keyword:"enum",params:{allowedValues: schema43.enum},message:"must be equal to one of the allowed values"}];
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
if(!pattern8.test(data8)){
validate44.errors = [{instancePath:instancePath+"/execution/nativeEvent",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/execution/nativeEvent",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!pattern9.test(data9)){
validate44.errors = [{instancePath:instancePath+"/execution/epochId",schemaPath:"#/components/schemas/EpochId/pattern",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/execution/epochId",schemaPath:"#/components/schemas/EpochId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate44.errors = [{instancePath:instancePath+"/execution",schemaPath:"#/properties/execution/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate44.errors = [{instancePath:instancePath+"/identity",schemaPath:"#/properties/identity/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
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
if(!pattern8.test(data11)){
validate44.errors = [{instancePath:instancePath+"/identity/sessionId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/identity/sessionId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!pattern8.test(data12)){
validate44.errors = [{instancePath:instancePath+"/identity/conversationId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/identity/conversationId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!pattern8.test(data13)){
validate44.errors = [{instancePath:instancePath+"/identity/requestId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/identity/requestId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate44.errors = [{instancePath:instancePath+"/identity",schemaPath:"#/properties/identity/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate44.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/properties/lineage/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"}];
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
if(!pattern8.test(data15)){
validate44.errors = [{instancePath:instancePath+"/lineage/agentId",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/lineage/agentId",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!pattern8.test(data16)){
validate44.errors = [{instancePath:instancePath+"/lineage/agentType",schemaPath:"#/components/schemas/OpaqueId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/lineage/agentType",schemaPath:"#/components/schemas/OpaqueId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate44.errors = [{instancePath:instancePath+"/lineage",schemaPath:"#/properties/lineage/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
if(!pattern22.test(data17)){
validate44.errors = [{instancePath:instancePath+"/devSession",schemaPath:"#/properties/devSession/pattern",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate44.errors = [{instancePath:instancePath+"/devSession",schemaPath:"#/properties/devSession/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate44.errors = [{instancePath:instancePath+"/events",schemaPath:"#/properties/events/maxItems",keyword:"maxItems",params:{limit: 32},message:"must NOT have more than 32 items"}];
return false;
}
else {
var valid17 = true;
const len0 = data18.length;
for(let i0=0; i0<len0; i0++){
const _errs56 = errors;
if(!(validate45(data18[i0], {instancePath:instancePath+"/events/" + i0,parentData:data18,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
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
validate44.errors = [{instancePath:instancePath+"/events",schemaPath:"#/properties/events/type",keyword:"type",params:{type: "array"},message:"must be array"}];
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
validate44.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate44.errors = vErrors;
return errors === 0;
}
validate44.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const openMcpSession: Validator<unknown> = validate47;
const schema89 = {"type":"object","additionalProperties":false,"required":["serverName"],"properties":{"epochId":{"$ref":"#/components/schemas/EpochId"},"target":{"$ref":"#/components/schemas/Target"},"serverName":{"type":"string","minLength":1,"maxLength":256},"revision":{"$ref":"#/components/schemas/McpRevision"},"timeoutMs":{"type":"integer","minimum":100,"maximum":3600000}}};
const schema91 = {"type":"string","enum":["claude","codex","cursor","portable"]};
const schema92 = {"type":"string","enum":["auto","2026-07-28","2025-11-25","2025-06-18","2025-03-26","2024-11-05"]};

function validate47(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate47.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.serverName === undefined) && (missing0 = "serverName")){
validate47.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((((key0 === "epochId") || (key0 === "target")) || (key0 === "serverName")) || (key0 === "revision")) || (key0 === "timeoutMs"))){
validate47.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.epochId !== undefined){
let data0 = data.epochId;
const _errs2 = errors;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data0 === "string"){
if(!pattern9.test(data0)){
validate47.errors = [{instancePath:instancePath+"/epochId",schemaPath:"#/components/schemas/EpochId/pattern",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate47.errors = [{instancePath:instancePath+"/epochId",schemaPath:"#/components/schemas/EpochId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.target !== undefined){
let data1 = data.target;
const _errs5 = errors;
if(typeof data1 !== "string"){
validate47.errors = [{instancePath:instancePath+"/target",schemaPath:"#/components/schemas/Target/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data1 === "claude") || (data1 === "codex")) || (data1 === "cursor")) || (data1 === "portable"))){
validate47.errors = [{instancePath:instancePath+"/target",schemaPath:"#/components/schemas/Target/enum",keyword:"enum",params:{allowedValues: schema91.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.serverName !== undefined){
let data2 = data.serverName;
const _errs8 = errors;
if(errors === _errs8){
if(typeof data2 === "string"){
if(func1(data2) > 256){
validate47.errors = [{instancePath:instancePath+"/serverName",schemaPath:"#/properties/serverName/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data2) < 1){
validate47.errors = [{instancePath:instancePath+"/serverName",schemaPath:"#/properties/serverName/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate47.errors = [{instancePath:instancePath+"/serverName",schemaPath:"#/properties/serverName/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.revision !== undefined){
let data3 = data.revision;
const _errs10 = errors;
if(typeof data3 !== "string"){
validate47.errors = [{instancePath:instancePath+"/revision",schemaPath:"#/components/schemas/McpRevision/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((data3 === "auto") || (data3 === "2026-07-28")) || (data3 === "2025-11-25")) || (data3 === "2025-06-18")) || (data3 === "2025-03-26")) || (data3 === "2024-11-05"))){
validate47.errors = [{instancePath:instancePath+"/revision",schemaPath:"#/components/schemas/McpRevision/enum",keyword:"enum",params:{allowedValues: schema92.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs10 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.timeoutMs !== undefined){
let data4 = data.timeoutMs;
const _errs13 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
validate47.errors = [{instancePath:instancePath+"/timeoutMs",schemaPath:"#/properties/timeoutMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs13){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 3600000 || isNaN(data4)){
validate47.errors = [{instancePath:instancePath+"/timeoutMs",schemaPath:"#/properties/timeoutMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3600000},message:"must be <= 3600000"}];
return false;
}
else {
if(data4 < 100 || isNaN(data4)){
validate47.errors = [{instancePath:instancePath+"/timeoutMs",schemaPath:"#/properties/timeoutMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 100},message:"must be >= 100"}];
return false;
}
}
}
}
var valid0 = _errs13 === errors;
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
validate47.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate47.errors = vErrors;
return errors === 0;
}
validate47.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const restartMcpSession: Validator<unknown> = validate48;
const schema93 = {"type":"object","additionalProperties":false,"properties":{"revision":{"$ref":"#/components/schemas/McpRevision"}}};

function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate48.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "revision")){
validate48.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.revision !== undefined){
let data0 = data.revision;
if(typeof data0 !== "string"){
validate48.errors = [{instancePath:instancePath+"/revision",schemaPath:"#/components/schemas/McpRevision/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((data0 === "auto") || (data0 === "2026-07-28")) || (data0 === "2025-11-25")) || (data0 === "2025-06-18")) || (data0 === "2025-03-26")) || (data0 === "2024-11-05"))){
validate48.errors = [{instancePath:instancePath+"/revision",schemaPath:"#/components/schemas/McpRevision/enum",keyword:"enum",params:{allowedValues: schema92.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate48.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate48.errors = vErrors;
return errors === 0;
}
validate48.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const cancelMcpOperation: Validator<unknown> = validate49;
const schema95 = {"type":"object","additionalProperties":false,"required":["requestId"],"properties":{"requestId":{"$ref":"#/components/schemas/McpRequestId"}}};
const schema96 = {"type":"string","minLength":1,"maxLength":128};

function validate49(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate49.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.requestId === undefined) && (missing0 = "requestId")){
validate49.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "requestId")){
validate49.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.requestId !== undefined){
let data0 = data.requestId;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data0 === "string"){
if(func1(data0) > 128){
validate49.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate49.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate49.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
}
else {
validate49.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate49.errors = vErrors;
return errors === 0;
}
validate49.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const runMcpOperation: Validator<unknown> = validate50;
const schema97 = {"allOf":[{"type":"object","required":["operation"],"properties":{"operation":{"enum":["initialize","ping","tools/list","resources/list","resources/templates/list","prompts/list","tasks/list","resources/read","resources/subscribe","resources/unsubscribe","prompts/get","tools/call","completion/complete","logging/setLevel","tasks/get","tasks/result","tasks/cancel"]}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["initialize","ping"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation"],"properties":{"operation":{"type":"string","enum":["initialize","ping"]},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tools/list","resources/list","resources/templates/list","prompts/list","tasks/list"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation"],"properties":{"operation":{"type":"string","enum":["tools/list","resources/list","resources/templates/list","prompts/list","tasks/list"]},"cursor":{"type":"string"},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["resources/read","resources/subscribe","resources/unsubscribe"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","uri"],"properties":{"operation":{"type":"string","enum":["resources/read","resources/subscribe","resources/unsubscribe"]},"uri":{"type":"string","minLength":1,"maxLength":8192},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["prompts/get"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","name"],"properties":{"operation":{"type":"string","const":"prompts/get"},"name":{"type":"string","minLength":1},"arguments":{"type":"object","additionalProperties":{"type":"string"}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tools/call"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","name"],"properties":{"operation":{"type":"string","const":"tools/call"},"name":{"type":"string","minLength":1},"arguments":{"$ref":"#/components/schemas/JsonObject"},"task":{"type":"object","additionalProperties":false,"properties":{"ttl":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["completion/complete"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","ref","argument"],"properties":{"operation":{"type":"string","const":"completion/complete"},"ref":{"allOf":[{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/prompt","ref/resource"]}}},{"if":{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/prompt"]}}},"then":{"type":"object","additionalProperties":false,"required":["type","name"],"properties":{"type":{"type":"string","const":"ref/prompt"},"name":{"type":"string"}}}},{"if":{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/resource"]}}},"then":{"type":"object","additionalProperties":false,"required":["type","uri"],"properties":{"type":{"type":"string","const":"ref/resource"},"uri":{"type":"string"}}}}]},"argument":{"type":"object","additionalProperties":false,"required":["name","value"],"properties":{"name":{"type":"string"},"value":{"type":"string"}}},"context":{"type":"object","additionalProperties":false,"properties":{"arguments":{"type":"object","additionalProperties":{"type":"string"}}}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["logging/setLevel"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","level"],"properties":{"operation":{"type":"string","const":"logging/setLevel"},"level":{"$ref":"#/components/schemas/McpLogLevel"},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tasks/get","tasks/result","tasks/cancel"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","taskId"],"properties":{"operation":{"type":"string","enum":["tasks/get","tasks/result","tasks/cancel"]},"taskId":{"type":"string","minLength":1},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}}]};
const schema111 = {"type":"string","enum":["debug","info","notice","warning","error","critical","alert","emergency"]};

function validate50(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate50.evaluated;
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
if((data.operation === undefined) && (missing0 = "operation")){
validate50.errors = [{instancePath,schemaPath:"#/allOf/0/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.operation !== undefined){
let data0 = data.operation;
if(!(((((((((((((((((data0 === "initialize") || (data0 === "ping")) || (data0 === "tools/list")) || (data0 === "resources/list")) || (data0 === "resources/templates/list")) || (data0 === "prompts/list")) || (data0 === "tasks/list")) || (data0 === "resources/read")) || (data0 === "resources/subscribe")) || (data0 === "resources/unsubscribe")) || (data0 === "prompts/get")) || (data0 === "tools/call")) || (data0 === "completion/complete")) || (data0 === "logging/setLevel")) || (data0 === "tasks/get")) || (data0 === "tasks/result")) || (data0 === "tasks/cancel"))){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/0/properties/operation/enum",keyword:"enum",params:{allowedValues: schema97.allOf[0].properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate50.errors = [{instancePath,schemaPath:"#/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate50.errors = [{instancePath,schemaPath:"#/allOf/1/then/required",keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'"}];
return false;
}
else {
const _errs10 = errors;
for(const key0 in data){
if(!(((key0 === "operation") || (key0 === "requestId")) || (key0 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/1/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs10 === errors){
if(data.operation !== undefined){
let data2 = data.operation;
const _errs11 = errors;
if(typeof data2 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/1/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data2 === "initialize") || (data2 === "ping"))){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/1/then/properties/operation/enum",keyword:"enum",params:{allowedValues: schema97.allOf[1].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid4 = _errs11 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.requestId !== undefined){
let data3 = data.requestId;
const _errs13 = errors;
const _errs14 = errors;
if(errors === _errs14){
if(typeof data3 === "string"){
if(func1(data3) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data3) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid4 = _errs13 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data.correlationId !== undefined){
let data4 = data.correlationId;
const _errs16 = errors;
const _errs17 = errors;
if(errors === _errs17){
if(typeof data4 === "string"){
if(!pattern8.test(data4)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid4 = _errs16 === errors;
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
validate50.errors = [{instancePath,schemaPath:"#/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid0 = _errs8 === errors;
valid2 = _valid0;
if(valid2){
var props0 = true;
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
validate50.errors = vErrors;
return false;
}
var valid0 = _errs3 === errors;
if(valid0){
if(props0 !== true){
props0 = props0 || {};
props0.operation = true;
}
const _errs19 = errors;
const _errs20 = errors;
let valid7 = true;
const _errs21 = errors;
if(errors === _errs21){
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
var _valid1 = _errs21 === errors;
errors = _errs20;
if(vErrors !== null){
if(_errs20){
vErrors.length = _errs20;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs24 = errors;
if(errors === _errs24){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if((data.operation === undefined) && (missing4 = "operation")){
validate50.errors = [{instancePath,schemaPath:"#/allOf/2/then/required",keyword:"required",params:{missingProperty: missing4},message:"must have required property '"+missing4+"'"}];
return false;
}
else {
const _errs26 = errors;
for(const key1 in data){
if(!((((key1 === "operation") || (key1 === "cursor")) || (key1 === "requestId")) || (key1 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/2/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs26 === errors){
if(data.operation !== undefined){
let data6 = data.operation;
const _errs27 = errors;
if(typeof data6 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/2/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((((data6 === "tools/list") || (data6 === "resources/list")) || (data6 === "resources/templates/list")) || (data6 === "prompts/list")) || (data6 === "tasks/list"))){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/2/then/properties/operation/enum",keyword:"enum",params:{allowedValues: schema97.allOf[2].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid9 = _errs27 === errors;
}
else {
var valid9 = true;
}
if(valid9){
if(data.cursor !== undefined){
const _errs29 = errors;
if(typeof data.cursor !== "string"){
validate50.errors = [{instancePath:instancePath+"/cursor",schemaPath:"#/allOf/2/then/properties/cursor/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid9 = _errs29 === errors;
}
else {
var valid9 = true;
}
if(valid9){
if(data.requestId !== undefined){
let data8 = data.requestId;
const _errs31 = errors;
const _errs32 = errors;
if(errors === _errs32){
if(typeof data8 === "string"){
if(func1(data8) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data8) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid9 = _errs31 === errors;
}
else {
var valid9 = true;
}
if(valid9){
if(data.correlationId !== undefined){
let data9 = data.correlationId;
const _errs34 = errors;
const _errs35 = errors;
if(errors === _errs35){
if(typeof data9 === "string"){
if(!pattern8.test(data9)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid9 = _errs34 === errors;
}
else {
var valid9 = true;
}
}
}
}
}
}
}
else {
validate50.errors = [{instancePath,schemaPath:"#/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid1 = _errs24 === errors;
valid7 = _valid1;
if(valid7){
var props1 = true;
}
}
if(!valid7){
const err7 = {instancePath,schemaPath:"#/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid0 = _errs19 === errors;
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
const _errs37 = errors;
const _errs38 = errors;
let valid12 = true;
const _errs39 = errors;
if(errors === _errs39){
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
if(data && typeof data == "object" && !Array.isArray(data)){
let missing6;
if(((data.operation === undefined) && (missing6 = "operation")) || ((data.uri === undefined) && (missing6 = "uri"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/3/then/required",keyword:"required",params:{missingProperty: missing6},message:"must have required property '"+missing6+"'"}];
return false;
}
else {
const _errs44 = errors;
for(const key2 in data){
if(!((((key2 === "operation") || (key2 === "uri")) || (key2 === "requestId")) || (key2 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/3/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs44 === errors){
if(data.operation !== undefined){
let data11 = data.operation;
const _errs45 = errors;
if(typeof data11 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/3/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data11 === "resources/read") || (data11 === "resources/subscribe")) || (data11 === "resources/unsubscribe"))){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/3/then/properties/operation/enum",keyword:"enum",params:{allowedValues: schema97.allOf[3].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid14 = _errs45 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data.uri !== undefined){
let data12 = data.uri;
const _errs47 = errors;
if(errors === _errs47){
if(typeof data12 === "string"){
if(func1(data12) > 8192){
validate50.errors = [{instancePath:instancePath+"/uri",schemaPath:"#/allOf/3/then/properties/uri/maxLength",keyword:"maxLength",params:{limit: 8192},message:"must NOT have more than 8192 characters"}];
return false;
}
else {
if(func1(data12) < 1){
validate50.errors = [{instancePath:instancePath+"/uri",schemaPath:"#/allOf/3/then/properties/uri/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/uri",schemaPath:"#/allOf/3/then/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid14 = _errs47 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data.requestId !== undefined){
let data13 = data.requestId;
const _errs49 = errors;
const _errs50 = errors;
if(errors === _errs50){
if(typeof data13 === "string"){
if(func1(data13) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data13) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid14 = _errs49 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data.correlationId !== undefined){
let data14 = data.correlationId;
const _errs52 = errors;
const _errs53 = errors;
if(errors === _errs53){
if(typeof data14 === "string"){
if(!pattern8.test(data14)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid14 = _errs52 === errors;
}
else {
var valid14 = true;
}
}
}
}
}
}
}
else {
validate50.errors = [{instancePath,schemaPath:"#/allOf/3/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid2 = _errs42 === errors;
valid12 = _valid2;
if(valid12){
var props2 = true;
}
}
if(!valid12){
const err11 = {instancePath,schemaPath:"#/allOf/3/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid0 = _errs37 === errors;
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
const _errs55 = errors;
const _errs56 = errors;
let valid17 = true;
const _errs57 = errors;
if(errors === _errs57){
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
var _valid3 = _errs57 === errors;
errors = _errs56;
if(vErrors !== null){
if(_errs56){
vErrors.length = _errs56;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs60 = errors;
if(errors === _errs60){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing8;
if(((data.operation === undefined) && (missing8 = "operation")) || ((data.name === undefined) && (missing8 = "name"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/4/then/required",keyword:"required",params:{missingProperty: missing8},message:"must have required property '"+missing8+"'"}];
return false;
}
else {
const _errs62 = errors;
for(const key3 in data){
if(!(((((key3 === "operation") || (key3 === "name")) || (key3 === "arguments")) || (key3 === "requestId")) || (key3 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/4/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs62 === errors){
if(data.operation !== undefined){
let data16 = data.operation;
const _errs63 = errors;
if(typeof data16 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/4/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("prompts/get" !== data16){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/4/then/properties/operation/const",keyword:"const",params:{allowedValue: "prompts/get"},message:"must be equal to constant"}];
return false;
}
var valid19 = _errs63 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data.name !== undefined){
let data17 = data.name;
const _errs65 = errors;
if(errors === _errs65){
if(typeof data17 === "string"){
if(func1(data17) < 1){
validate50.errors = [{instancePath:instancePath+"/name",schemaPath:"#/allOf/4/then/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/name",schemaPath:"#/allOf/4/then/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid19 = _errs65 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data.arguments !== undefined){
let data18 = data.arguments;
const _errs67 = errors;
if(errors === _errs67){
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
for(const key4 in data18){
const _errs70 = errors;
if(typeof data18[key4] !== "string"){
validate50.errors = [{instancePath:instancePath+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/allOf/4/then/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid20 = _errs70 === errors;
if(!valid20){
break;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/arguments",schemaPath:"#/allOf/4/then/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid19 = _errs67 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data.requestId !== undefined){
let data20 = data.requestId;
const _errs72 = errors;
const _errs73 = errors;
if(errors === _errs73){
if(typeof data20 === "string"){
if(func1(data20) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data20) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid19 = _errs72 === errors;
}
else {
var valid19 = true;
}
if(valid19){
if(data.correlationId !== undefined){
let data21 = data.correlationId;
const _errs75 = errors;
const _errs76 = errors;
if(errors === _errs76){
if(typeof data21 === "string"){
if(!pattern8.test(data21)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid19 = _errs75 === errors;
}
else {
var valid19 = true;
}
}
}
}
}
}
}
}
else {
validate50.errors = [{instancePath,schemaPath:"#/allOf/4/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid3 = _errs60 === errors;
valid17 = _valid3;
if(valid17){
var props3 = true;
}
}
if(!valid17){
const err15 = {instancePath,schemaPath:"#/allOf/4/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid0 = _errs55 === errors;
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
const _errs78 = errors;
const _errs79 = errors;
let valid23 = true;
const _errs80 = errors;
if(errors === _errs80){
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
var _valid4 = _errs80 === errors;
errors = _errs79;
if(vErrors !== null){
if(_errs79){
vErrors.length = _errs79;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs83 = errors;
if(errors === _errs83){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing10;
if(((data.operation === undefined) && (missing10 = "operation")) || ((data.name === undefined) && (missing10 = "name"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/5/then/required",keyword:"required",params:{missingProperty: missing10},message:"must have required property '"+missing10+"'"}];
return false;
}
else {
const _errs85 = errors;
for(const key5 in data){
if(!((((((key5 === "operation") || (key5 === "name")) || (key5 === "arguments")) || (key5 === "task")) || (key5 === "requestId")) || (key5 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/5/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs85 === errors){
if(data.operation !== undefined){
let data23 = data.operation;
const _errs86 = errors;
if(typeof data23 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/5/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("tools/call" !== data23){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/5/then/properties/operation/const",keyword:"const",params:{allowedValue: "tools/call"},message:"must be equal to constant"}];
return false;
}
var valid25 = _errs86 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data.name !== undefined){
let data24 = data.name;
const _errs88 = errors;
if(errors === _errs88){
if(typeof data24 === "string"){
if(func1(data24) < 1){
validate50.errors = [{instancePath:instancePath+"/name",schemaPath:"#/allOf/5/then/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/name",schemaPath:"#/allOf/5/then/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid25 = _errs88 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data.arguments !== undefined){
let data25 = data.arguments;
const _errs90 = errors;
const _errs91 = errors;
if(errors === _errs91){
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
}
else {
validate50.errors = [{instancePath:instancePath+"/arguments",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid25 = _errs90 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data.task !== undefined){
let data26 = data.task;
const _errs94 = errors;
if(errors === _errs94){
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
const _errs96 = errors;
for(const key6 in data26){
if(!(key6 === "ttl")){
validate50.errors = [{instancePath:instancePath+"/task",schemaPath:"#/allOf/5/then/properties/task/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs96 === errors){
if(data26.ttl !== undefined){
let data27 = data26.ttl;
const _errs97 = errors;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
validate50.errors = [{instancePath:instancePath+"/task/ttl",schemaPath:"#/allOf/5/then/properties/task/properties/ttl/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs97){
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
validate50.errors = [{instancePath:instancePath+"/task/ttl",schemaPath:"#/allOf/5/then/properties/task/properties/ttl/maximum",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data27 < 0 || isNaN(data27)){
validate50.errors = [{instancePath:instancePath+"/task/ttl",schemaPath:"#/allOf/5/then/properties/task/properties/ttl/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/task",schemaPath:"#/allOf/5/then/properties/task/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid25 = _errs94 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data.requestId !== undefined){
let data28 = data.requestId;
const _errs99 = errors;
const _errs100 = errors;
if(errors === _errs100){
if(typeof data28 === "string"){
if(func1(data28) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data28) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid25 = _errs99 === errors;
}
else {
var valid25 = true;
}
if(valid25){
if(data.correlationId !== undefined){
let data29 = data.correlationId;
const _errs102 = errors;
const _errs103 = errors;
if(errors === _errs103){
if(typeof data29 === "string"){
if(!pattern8.test(data29)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid25 = _errs102 === errors;
}
else {
var valid25 = true;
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
validate50.errors = [{instancePath,schemaPath:"#/allOf/5/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid4 = _errs83 === errors;
valid23 = _valid4;
if(valid23){
var props4 = true;
}
}
if(!valid23){
const err19 = {instancePath,schemaPath:"#/allOf/5/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid0 = _errs78 === errors;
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
const _errs105 = errors;
const _errs106 = errors;
let valid30 = true;
const _errs107 = errors;
if(errors === _errs107){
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
var _valid5 = _errs107 === errors;
errors = _errs106;
if(vErrors !== null){
if(_errs106){
vErrors.length = _errs106;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs110 = errors;
if(errors === _errs110){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing12;
if((((data.operation === undefined) && (missing12 = "operation")) || ((data.ref === undefined) && (missing12 = "ref"))) || ((data.argument === undefined) && (missing12 = "argument"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/6/then/required",keyword:"required",params:{missingProperty: missing12},message:"must have required property '"+missing12+"'"}];
return false;
}
else {
const _errs112 = errors;
for(const key7 in data){
if(!((((((key7 === "operation") || (key7 === "ref")) || (key7 === "argument")) || (key7 === "context")) || (key7 === "requestId")) || (key7 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/6/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs112 === errors){
if(data.operation !== undefined){
let data31 = data.operation;
const _errs113 = errors;
if(typeof data31 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/6/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("completion/complete" !== data31){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/6/then/properties/operation/const",keyword:"const",params:{allowedValue: "completion/complete"},message:"must be equal to constant"}];
return false;
}
var valid32 = _errs113 === errors;
}
else {
var valid32 = true;
}
if(valid32){
if(data.ref !== undefined){
let data32 = data.ref;
const _errs115 = errors;
const _errs116 = errors;
if(errors === _errs116){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing13;
if((data32.type === undefined) && (missing13 = "type")){
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/0/required",keyword:"required",params:{missingProperty: missing13},message:"must have required property '"+missing13+"'"}];
return false;
}
else {
if(data32.type !== undefined){
let data33 = data32.type;
if(!((data33 === "ref/prompt") || (data33 === "ref/resource"))){
validate50.errors = [{instancePath:instancePath+"/ref/type",schemaPath:"#/allOf/6/then/properties/ref/allOf/0/properties/type/enum",keyword:"enum",params:{allowedValues: schema97.allOf[6].then.properties.ref.allOf[0].properties.type.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/0/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid33 = _errs116 === errors;
if(valid33){
const _errs119 = errors;
const _errs120 = errors;
let valid35 = true;
const _errs121 = errors;
if(errors === _errs121){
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
var _valid6 = _errs121 === errors;
errors = _errs120;
if(vErrors !== null){
if(_errs120){
vErrors.length = _errs120;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs124 = errors;
if(errors === _errs124){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing15;
if(((data32.type === undefined) && (missing15 = "type")) || ((data32.name === undefined) && (missing15 = "name"))){
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/1/then/required",keyword:"required",params:{missingProperty: missing15},message:"must have required property '"+missing15+"'"}];
return false;
}
else {
const _errs126 = errors;
for(const key8 in data32){
if(!((key8 === "type") || (key8 === "name"))){
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/1/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs126 === errors){
if(data32.type !== undefined){
let data35 = data32.type;
const _errs127 = errors;
if(typeof data35 !== "string"){
validate50.errors = [{instancePath:instancePath+"/ref/type",schemaPath:"#/allOf/6/then/properties/ref/allOf/1/then/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("ref/prompt" !== data35){
validate50.errors = [{instancePath:instancePath+"/ref/type",schemaPath:"#/allOf/6/then/properties/ref/allOf/1/then/properties/type/const",keyword:"const",params:{allowedValue: "ref/prompt"},message:"must be equal to constant"}];
return false;
}
var valid37 = _errs127 === errors;
}
else {
var valid37 = true;
}
if(valid37){
if(data32.name !== undefined){
const _errs129 = errors;
if(typeof data32.name !== "string"){
validate50.errors = [{instancePath:instancePath+"/ref/name",schemaPath:"#/allOf/6/then/properties/ref/allOf/1/then/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid37 = _errs129 === errors;
}
else {
var valid37 = true;
}
}
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/1/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid6 = _errs124 === errors;
valid35 = _valid6;
if(valid35){
var props5 = true;
}
}
if(!valid35){
const err26 = {instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid33 = _errs119 === errors;
if(valid33){
if(props5 !== true){
props5 = props5 || {};
props5.type = true;
}
const _errs131 = errors;
const _errs132 = errors;
let valid38 = true;
const _errs133 = errors;
if(errors === _errs133){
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
var _valid7 = _errs133 === errors;
errors = _errs132;
if(vErrors !== null){
if(_errs132){
vErrors.length = _errs132;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs136 = errors;
if(errors === _errs136){
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
let missing17;
if(((data32.type === undefined) && (missing17 = "type")) || ((data32.uri === undefined) && (missing17 = "uri"))){
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/2/then/required",keyword:"required",params:{missingProperty: missing17},message:"must have required property '"+missing17+"'"}];
return false;
}
else {
const _errs138 = errors;
for(const key9 in data32){
if(!((key9 === "type") || (key9 === "uri"))){
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/2/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs138 === errors){
if(data32.type !== undefined){
let data38 = data32.type;
const _errs139 = errors;
if(typeof data38 !== "string"){
validate50.errors = [{instancePath:instancePath+"/ref/type",schemaPath:"#/allOf/6/then/properties/ref/allOf/2/then/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("ref/resource" !== data38){
validate50.errors = [{instancePath:instancePath+"/ref/type",schemaPath:"#/allOf/6/then/properties/ref/allOf/2/then/properties/type/const",keyword:"const",params:{allowedValue: "ref/resource"},message:"must be equal to constant"}];
return false;
}
var valid40 = _errs139 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data32.uri !== undefined){
const _errs141 = errors;
if(typeof data32.uri !== "string"){
validate50.errors = [{instancePath:instancePath+"/ref/uri",schemaPath:"#/allOf/6/then/properties/ref/allOf/2/then/properties/uri/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid40 = _errs141 === errors;
}
else {
var valid40 = true;
}
}
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/2/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid7 = _errs136 === errors;
valid38 = _valid7;
if(valid38){
var props6 = true;
}
}
if(!valid38){
const err30 = {instancePath:instancePath+"/ref",schemaPath:"#/allOf/6/then/properties/ref/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid33 = _errs131 === errors;
if(valid33){
if(props5 !== true && props6 !== undefined){
if(props6 === true){
props5 = true;
}
else {
props5 = props5 || {};
Object.assign(props5, props6);
}
}
}
}
}
var valid32 = _errs115 === errors;
}
else {
var valid32 = true;
}
if(valid32){
if(data.argument !== undefined){
let data40 = data.argument;
const _errs143 = errors;
if(errors === _errs143){
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
let missing18;
if(((data40.name === undefined) && (missing18 = "name")) || ((data40.value === undefined) && (missing18 = "value"))){
validate50.errors = [{instancePath:instancePath+"/argument",schemaPath:"#/allOf/6/then/properties/argument/required",keyword:"required",params:{missingProperty: missing18},message:"must have required property '"+missing18+"'"}];
return false;
}
else {
const _errs145 = errors;
for(const key10 in data40){
if(!((key10 === "name") || (key10 === "value"))){
validate50.errors = [{instancePath:instancePath+"/argument",schemaPath:"#/allOf/6/then/properties/argument/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs145 === errors){
if(data40.name !== undefined){
const _errs146 = errors;
if(typeof data40.name !== "string"){
validate50.errors = [{instancePath:instancePath+"/argument/name",schemaPath:"#/allOf/6/then/properties/argument/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid41 = _errs146 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data40.value !== undefined){
const _errs148 = errors;
if(typeof data40.value !== "string"){
validate50.errors = [{instancePath:instancePath+"/argument/value",schemaPath:"#/allOf/6/then/properties/argument/properties/value/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid41 = _errs148 === errors;
}
else {
var valid41 = true;
}
}
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/argument",schemaPath:"#/allOf/6/then/properties/argument/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid32 = _errs143 === errors;
}
else {
var valid32 = true;
}
if(valid32){
if(data.context !== undefined){
let data43 = data.context;
const _errs150 = errors;
if(errors === _errs150){
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
const _errs152 = errors;
for(const key11 in data43){
if(!(key11 === "arguments")){
validate50.errors = [{instancePath:instancePath+"/context",schemaPath:"#/allOf/6/then/properties/context/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs152 === errors){
if(data43.arguments !== undefined){
let data44 = data43.arguments;
const _errs153 = errors;
if(errors === _errs153){
if(data44 && typeof data44 == "object" && !Array.isArray(data44)){
for(const key12 in data44){
const _errs156 = errors;
if(typeof data44[key12] !== "string"){
validate50.errors = [{instancePath:instancePath+"/context/arguments/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/allOf/6/then/properties/context/properties/arguments/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid43 = _errs156 === errors;
if(!valid43){
break;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/context/arguments",schemaPath:"#/allOf/6/then/properties/context/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/context",schemaPath:"#/allOf/6/then/properties/context/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid32 = _errs150 === errors;
}
else {
var valid32 = true;
}
if(valid32){
if(data.requestId !== undefined){
let data46 = data.requestId;
const _errs158 = errors;
const _errs159 = errors;
if(errors === _errs159){
if(typeof data46 === "string"){
if(func1(data46) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data46) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid32 = _errs158 === errors;
}
else {
var valid32 = true;
}
if(valid32){
if(data.correlationId !== undefined){
let data47 = data.correlationId;
const _errs161 = errors;
const _errs162 = errors;
if(errors === _errs162){
if(typeof data47 === "string"){
if(!pattern8.test(data47)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid32 = _errs161 === errors;
}
else {
var valid32 = true;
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
validate50.errors = [{instancePath,schemaPath:"#/allOf/6/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid5 = _errs110 === errors;
valid30 = _valid5;
if(valid30){
var props7 = true;
}
}
if(!valid30){
const err31 = {instancePath,schemaPath:"#/allOf/6/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid0 = _errs105 === errors;
if(valid0){
if(props0 !== true && props7 !== undefined){
if(props7 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props7);
}
}
const _errs164 = errors;
const _errs165 = errors;
let valid46 = true;
const _errs166 = errors;
if(errors === _errs166){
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
var _valid8 = _errs166 === errors;
errors = _errs165;
if(vErrors !== null){
if(_errs165){
vErrors.length = _errs165;
}
else {
vErrors = null;
}
}
if(_valid8){
const _errs169 = errors;
if(errors === _errs169){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing20;
if(((data.operation === undefined) && (missing20 = "operation")) || ((data.level === undefined) && (missing20 = "level"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/7/then/required",keyword:"required",params:{missingProperty: missing20},message:"must have required property '"+missing20+"'"}];
return false;
}
else {
const _errs171 = errors;
for(const key13 in data){
if(!((((key13 === "operation") || (key13 === "level")) || (key13 === "requestId")) || (key13 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/7/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs171 === errors){
if(data.operation !== undefined){
let data49 = data.operation;
const _errs172 = errors;
if(typeof data49 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/7/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("logging/setLevel" !== data49){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/7/then/properties/operation/const",keyword:"const",params:{allowedValue: "logging/setLevel"},message:"must be equal to constant"}];
return false;
}
var valid48 = _errs172 === errors;
}
else {
var valid48 = true;
}
if(valid48){
if(data.level !== undefined){
let data50 = data.level;
const _errs174 = errors;
if(typeof data50 !== "string"){
validate50.errors = [{instancePath:instancePath+"/level",schemaPath:"#/components/schemas/McpLogLevel/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((data50 === "debug") || (data50 === "info")) || (data50 === "notice")) || (data50 === "warning")) || (data50 === "error")) || (data50 === "critical")) || (data50 === "alert")) || (data50 === "emergency"))){
validate50.errors = [{instancePath:instancePath+"/level",schemaPath:"#/components/schemas/McpLogLevel/enum",keyword:"enum",params:{allowedValues: schema111.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid48 = _errs174 === errors;
}
else {
var valid48 = true;
}
if(valid48){
if(data.requestId !== undefined){
let data51 = data.requestId;
const _errs177 = errors;
const _errs178 = errors;
if(errors === _errs178){
if(typeof data51 === "string"){
if(func1(data51) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data51) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid48 = _errs177 === errors;
}
else {
var valid48 = true;
}
if(valid48){
if(data.correlationId !== undefined){
let data52 = data.correlationId;
const _errs180 = errors;
const _errs181 = errors;
if(errors === _errs181){
if(typeof data52 === "string"){
if(!pattern8.test(data52)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid48 = _errs180 === errors;
}
else {
var valid48 = true;
}
}
}
}
}
}
}
else {
validate50.errors = [{instancePath,schemaPath:"#/allOf/7/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid8 = _errs169 === errors;
valid46 = _valid8;
if(valid46){
var props8 = true;
}
}
if(!valid46){
const err35 = {instancePath,schemaPath:"#/allOf/7/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid0 = _errs164 === errors;
if(valid0){
if(props0 !== true && props8 !== undefined){
if(props8 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props8);
}
}
const _errs183 = errors;
const _errs184 = errors;
let valid52 = true;
const _errs185 = errors;
if(errors === _errs185){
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
var _valid9 = _errs185 === errors;
errors = _errs184;
if(vErrors !== null){
if(_errs184){
vErrors.length = _errs184;
}
else {
vErrors = null;
}
}
if(_valid9){
const _errs188 = errors;
if(errors === _errs188){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing22;
if(((data.operation === undefined) && (missing22 = "operation")) || ((data.taskId === undefined) && (missing22 = "taskId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/8/then/required",keyword:"required",params:{missingProperty: missing22},message:"must have required property '"+missing22+"'"}];
return false;
}
else {
const _errs190 = errors;
for(const key14 in data){
if(!((((key14 === "operation") || (key14 === "taskId")) || (key14 === "requestId")) || (key14 === "correlationId"))){
validate50.errors = [{instancePath,schemaPath:"#/allOf/8/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs190 === errors){
if(data.operation !== undefined){
let data54 = data.operation;
const _errs191 = errors;
if(typeof data54 !== "string"){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/8/then/properties/operation/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data54 === "tasks/get") || (data54 === "tasks/result")) || (data54 === "tasks/cancel"))){
validate50.errors = [{instancePath:instancePath+"/operation",schemaPath:"#/allOf/8/then/properties/operation/enum",keyword:"enum",params:{allowedValues: schema97.allOf[8].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid54 = _errs191 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.taskId !== undefined){
let data55 = data.taskId;
const _errs193 = errors;
if(errors === _errs193){
if(typeof data55 === "string"){
if(func1(data55) < 1){
validate50.errors = [{instancePath:instancePath+"/taskId",schemaPath:"#/allOf/8/then/properties/taskId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/taskId",schemaPath:"#/allOf/8/then/properties/taskId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid54 = _errs193 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.requestId !== undefined){
let data56 = data.requestId;
const _errs195 = errors;
const _errs196 = errors;
if(errors === _errs196){
if(typeof data56 === "string"){
if(func1(data56) > 128){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data56) < 1){
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate50.errors = [{instancePath:instancePath+"/requestId",schemaPath:"#/components/schemas/McpRequestId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid54 = _errs195 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data.correlationId !== undefined){
let data57 = data.correlationId;
const _errs198 = errors;
const _errs199 = errors;
if(errors === _errs199){
if(typeof data57 === "string"){
if(!pattern8.test(data57)){
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate50.errors = [{instancePath:instancePath+"/correlationId",schemaPath:"#/components/schemas/CorrelationId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid54 = _errs198 === errors;
}
else {
var valid54 = true;
}
}
}
}
}
}
}
else {
validate50.errors = [{instancePath,schemaPath:"#/allOf/8/then/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var _valid9 = _errs188 === errors;
valid52 = _valid9;
if(valid52){
var props9 = true;
}
}
if(!valid52){
const err39 = {instancePath,schemaPath:"#/allOf/8/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
validate50.errors = vErrors;
return false;
}
var valid0 = _errs183 === errors;
if(valid0){
if(props0 !== true && props9 !== undefined){
if(props9 === true){
props0 = true;
}
else {
props0 = props0 || {};
Object.assign(props0, props9);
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
validate50.errors = vErrors;
evaluated0.props = props0;
return errors === 0;
}
validate50.evaluated = {"dynamicProps":true,"dynamicItems":false};

export const answerMcpQuestion: Validator<unknown> = validate51;
const schema116 = {"type":"object","additionalProperties":false,"required":["questionId","action"],"properties":{"questionId":{"type":"string","minLength":1,"maxLength":128},"action":{"type":"string","enum":["accept","decline","cancel"]},"content":{"$ref":"#/components/schemas/JsonObject"}}};

function validate51(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate51.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.questionId === undefined) && (missing0 = "questionId")) || ((data.action === undefined) && (missing0 = "action"))){
validate51.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "questionId") || (key0 === "action")) || (key0 === "content"))){
validate51.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.questionId !== undefined){
let data0 = data.questionId;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(func1(data0) > 128){
validate51.errors = [{instancePath:instancePath+"/questionId",schemaPath:"#/properties/questionId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate51.errors = [{instancePath:instancePath+"/questionId",schemaPath:"#/properties/questionId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate51.errors = [{instancePath:instancePath+"/questionId",schemaPath:"#/properties/questionId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.action !== undefined){
let data1 = data.action;
const _errs4 = errors;
if(typeof data1 !== "string"){
validate51.errors = [{instancePath:instancePath+"/action",schemaPath:"#/properties/action/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data1 === "accept") || (data1 === "decline")) || (data1 === "cancel"))){
validate51.errors = [{instancePath:instancePath+"/action",schemaPath:"#/properties/action/enum",keyword:"enum",params:{allowedValues: schema116.properties.action.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.content !== undefined){
let data2 = data.content;
const _errs6 = errors;
const _errs7 = errors;
if(errors === _errs7){
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
}
else {
validate51.errors = [{instancePath:instancePath+"/content",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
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
}
else {
validate51.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate51.errors = vErrors;
return errors === 0;
}
validate51.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const launchInspector: Validator<unknown> = validate52;
const schema118 = {"type":"object","additionalProperties":false,"properties":{"sessionId":{"$ref":"#/components/schemas/McpSessionId"}}};
const schema119 = {"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"};
const pattern32 = new RegExp("^mcp_[0-9a-z]{1,32}$", "u");

function validate52(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate52.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "sessionId")){
validate52.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data0 === "string"){
if(!pattern32.test(data0)){
validate52.errors = [{instancePath:instancePath+"/sessionId",schemaPath:"#/components/schemas/McpSessionId/pattern",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate52.errors = [{instancePath:instancePath+"/sessionId",schemaPath:"#/components/schemas/McpSessionId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate52.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate52.errors = vErrors;
return errors === 0;
}
validate52.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const replayCapture: Validator<unknown> = validate53;
const schema120 = {"type":"object","additionalProperties":false,"properties":{"epoch":{"type":"string","enum":["captured","newest"]},"stream":{"type":"boolean"}}};

function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate53.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "epoch") || (key0 === "stream"))){
validate53.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.epoch !== undefined){
let data0 = data.epoch;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate53.errors = [{instancePath:instancePath+"/epoch",schemaPath:"#/properties/epoch/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data0 === "captured") || (data0 === "newest"))){
validate53.errors = [{instancePath:instancePath+"/epoch",schemaPath:"#/properties/epoch/enum",keyword:"enum",params:{allowedValues: schema120.properties.epoch.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stream !== undefined){
const _errs4 = errors;
if(typeof data.stream !== "boolean"){
validate53.errors = [{instancePath:instancePath+"/stream",schemaPath:"#/properties/stream/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate53.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate53.errors = vErrors;
return errors === 0;
}
validate53.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const startEvalRun: Validator<unknown> = validate54;
const schema121 = {"type":"object","additionalProperties":false,"properties":{"caseIds":{"$ref":"#/components/schemas/EvalSelector"},"agents":{"$ref":"#/components/schemas/EvalSelector"},"versions":{"$ref":"#/components/schemas/EvalSelector"},"samples":{"type":"integer","minimum":1,"maximum":100},"grade":{"type":"boolean"},"rerun":{"type":"boolean"},"concurrency":{"type":"integer","minimum":1,"maximum":64},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}};
const schema122 = {"type":"array","minItems":1,"maxItems":1000,"items":{"$ref":"#/components/schemas/EvalName"}};
const schema123 = {"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""};
const pattern33 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$", "u");

function validate55(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate55.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(Array.isArray(data)){
if(data.length > 1000){
validate55.errors = [{instancePath,schemaPath:"#/maxItems",keyword:"maxItems",params:{limit: 1000},message:"must NOT have more than 1000 items"}];
return false;
}
else {
if(data.length < 1){
validate55.errors = [{instancePath,schemaPath:"#/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"}];
return false;
}
else {
var valid0 = true;
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
const _errs1 = errors;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(!pattern33.test(data0)){
validate55.errors = [{instancePath:instancePath+"/" + i0,schemaPath:"#/components/schemas/EvalName/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"+"\""}];
return false;
}
}
else {
validate55.errors = [{instancePath:instancePath+"/" + i0,schemaPath:"#/components/schemas/EvalName/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
if(!valid0){
break;
}
}
}
}
}
else {
validate55.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
validate55.errors = vErrors;
return errors === 0;
}
validate55.evaluated = {"items":true,"dynamicProps":false,"dynamicItems":false};


function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate54.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!((((((((key0 === "caseIds") || (key0 === "agents")) || (key0 === "versions")) || (key0 === "samples")) || (key0 === "grade")) || (key0 === "rerun")) || (key0 === "concurrency")) || (key0 === "maxCostUsd"))){
validate54.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.caseIds !== undefined){
const _errs2 = errors;
if(!(validate55(data.caseIds, {instancePath:instancePath+"/caseIds",parentData:data,parentDataProperty:"caseIds",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate55.errors : vErrors.concat(validate55.errors);
errors = vErrors.length;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.agents !== undefined){
const _errs3 = errors;
if(!(validate55(data.agents, {instancePath:instancePath+"/agents",parentData:data,parentDataProperty:"agents",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate55.errors : vErrors.concat(validate55.errors);
errors = vErrors.length;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.versions !== undefined){
const _errs4 = errors;
if(!(validate55(data.versions, {instancePath:instancePath+"/versions",parentData:data,parentDataProperty:"versions",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate55.errors : vErrors.concat(validate55.errors);
errors = vErrors.length;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.samples !== undefined){
let data3 = data.samples;
const _errs5 = errors;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
validate54.errors = [{instancePath:instancePath+"/samples",schemaPath:"#/properties/samples/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs5){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
validate54.errors = [{instancePath:instancePath+"/samples",schemaPath:"#/properties/samples/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100"}];
return false;
}
else {
if(data3 < 1 || isNaN(data3)){
validate54.errors = [{instancePath:instancePath+"/samples",schemaPath:"#/properties/samples/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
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
if(data.grade !== undefined){
const _errs7 = errors;
if(typeof data.grade !== "boolean"){
validate54.errors = [{instancePath:instancePath+"/grade",schemaPath:"#/properties/grade/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.rerun !== undefined){
const _errs9 = errors;
if(typeof data.rerun !== "boolean"){
validate54.errors = [{instancePath:instancePath+"/rerun",schemaPath:"#/properties/rerun/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.concurrency !== undefined){
let data6 = data.concurrency;
const _errs11 = errors;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
validate54.errors = [{instancePath:instancePath+"/concurrency",schemaPath:"#/properties/concurrency/type",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs11){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 64 || isNaN(data6)){
validate54.errors = [{instancePath:instancePath+"/concurrency",schemaPath:"#/properties/concurrency/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"}];
return false;
}
else {
if(data6 < 1 || isNaN(data6)){
validate54.errors = [{instancePath:instancePath+"/concurrency",schemaPath:"#/properties/concurrency/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.maxCostUsd !== undefined){
let data7 = data.maxCostUsd;
const _errs13 = errors;
if(errors === _errs13){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 <= 0 || isNaN(data7)){
validate54.errors = [{instancePath:instancePath+"/maxCostUsd",schemaPath:"#/properties/maxCostUsd/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"}];
return false;
}
}
else {
validate54.errors = [{instancePath:instancePath+"/maxCostUsd",schemaPath:"#/properties/maxCostUsd/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid0 = _errs13 === errors;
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
else {
validate54.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate54.errors = vErrors;
return errors === 0;
}
validate54.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const gradeEvalRun: Validator<unknown> = validate59;
const schema124 = {"type":"object","additionalProperties":false,"properties":{"rerun":{"type":"boolean"}}};

function validate59(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate59.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "rerun")){
validate59.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.rerun !== undefined){
if(typeof data.rerun !== "boolean"){
validate59.errors = [{instancePath:instancePath+"/rerun",schemaPath:"#/properties/rerun/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
}
}
}
else {
validate59.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate59.errors = vErrors;
return errors === 0;
}
validate59.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const openApp: Validator<unknown> = validate60;
const schema125 = {"type":"object","additionalProperties":false,"required":["host"],"properties":{"toolName":{"type":"string","minLength":1,"maxLength":512},"resourceUri":{"type":"string","pattern":"^ui://","maxLength":2048},"input":{"$ref":"#/components/schemas/JsonObject"},"result":{"$ref":"#/components/schemas/JsonObject"},"host":{"$ref":"#/components/schemas/AppHostContext"}}};
const pattern34 = new RegExp("^ui://", "u");
const schema128 = {"type":"object","additionalProperties":false,"properties":{"theme":{"type":"string","enum":["light","dark"]},"locale":{"type":"string","maxLength":64},"timeZone":{"type":"string","maxLength":64},"displayMode":{"$ref":"#/components/schemas/AppDisplayMode"},"availableDisplayModes":{"type":"array","maxItems":3,"items":{"$ref":"#/components/schemas/AppDisplayMode"}},"containerDimensions":{"type":"object","additionalProperties":false,"properties":{"width":{"type":"number","minimum":0},"maxWidth":{"type":"number","minimum":0},"height":{"type":"number","minimum":0},"maxHeight":{"type":"number","minimum":0}}},"styles":{"type":"object","additionalProperties":false,"properties":{"variables":{"type":"object","additionalProperties":{"type":"string"}}}}}};
const schema129 = {"type":"string","enum":["inline","fullscreen","pip"]};

function validate61(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate61.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(((((((key0 === "theme") || (key0 === "locale")) || (key0 === "timeZone")) || (key0 === "displayMode")) || (key0 === "availableDisplayModes")) || (key0 === "containerDimensions")) || (key0 === "styles"))){
validate61.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.theme !== undefined){
let data0 = data.theme;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate61.errors = [{instancePath:instancePath+"/theme",schemaPath:"#/properties/theme/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data0 === "light") || (data0 === "dark"))){
validate61.errors = [{instancePath:instancePath+"/theme",schemaPath:"#/properties/theme/enum",keyword:"enum",params:{allowedValues: schema128.properties.theme.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.locale !== undefined){
let data1 = data.locale;
const _errs4 = errors;
if(errors === _errs4){
if(typeof data1 === "string"){
if(func1(data1) > 64){
validate61.errors = [{instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate61.errors = [{instancePath:instancePath+"/locale",schemaPath:"#/properties/locale/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.timeZone !== undefined){
let data2 = data.timeZone;
const _errs6 = errors;
if(errors === _errs6){
if(typeof data2 === "string"){
if(func1(data2) > 64){
validate61.errors = [{instancePath:instancePath+"/timeZone",schemaPath:"#/properties/timeZone/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate61.errors = [{instancePath:instancePath+"/timeZone",schemaPath:"#/properties/timeZone/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.displayMode !== undefined){
let data3 = data.displayMode;
const _errs8 = errors;
if(typeof data3 !== "string"){
validate61.errors = [{instancePath:instancePath+"/displayMode",schemaPath:"#/components/schemas/AppDisplayMode/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data3 === "inline") || (data3 === "fullscreen")) || (data3 === "pip"))){
validate61.errors = [{instancePath:instancePath+"/displayMode",schemaPath:"#/components/schemas/AppDisplayMode/enum",keyword:"enum",params:{allowedValues: schema129.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.availableDisplayModes !== undefined){
let data4 = data.availableDisplayModes;
const _errs11 = errors;
if(errors === _errs11){
if(Array.isArray(data4)){
if(data4.length > 3){
validate61.errors = [{instancePath:instancePath+"/availableDisplayModes",schemaPath:"#/properties/availableDisplayModes/maxItems",keyword:"maxItems",params:{limit: 3},message:"must NOT have more than 3 items"}];
return false;
}
else {
var valid2 = true;
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
const _errs13 = errors;
if(typeof data5 !== "string"){
validate61.errors = [{instancePath:instancePath+"/availableDisplayModes/" + i0,schemaPath:"#/components/schemas/AppDisplayMode/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data5 === "inline") || (data5 === "fullscreen")) || (data5 === "pip"))){
validate61.errors = [{instancePath:instancePath+"/availableDisplayModes/" + i0,schemaPath:"#/components/schemas/AppDisplayMode/enum",keyword:"enum",params:{allowedValues: schema129.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid2 = _errs13 === errors;
if(!valid2){
break;
}
}
}
}
else {
validate61.errors = [{instancePath:instancePath+"/availableDisplayModes",schemaPath:"#/properties/availableDisplayModes/type",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.containerDimensions !== undefined){
let data6 = data.containerDimensions;
const _errs16 = errors;
if(errors === _errs16){
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
const _errs18 = errors;
for(const key1 in data6){
if(!((((key1 === "width") || (key1 === "maxWidth")) || (key1 === "height")) || (key1 === "maxHeight"))){
validate61.errors = [{instancePath:instancePath+"/containerDimensions",schemaPath:"#/properties/containerDimensions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs18 === errors){
if(data6.width !== undefined){
let data7 = data6.width;
const _errs19 = errors;
if(errors === _errs19){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
validate61.errors = [{instancePath:instancePath+"/containerDimensions/width",schemaPath:"#/properties/containerDimensions/properties/width/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate61.errors = [{instancePath:instancePath+"/containerDimensions/width",schemaPath:"#/properties/containerDimensions/properties/width/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid4 = _errs19 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data6.maxWidth !== undefined){
let data8 = data6.maxWidth;
const _errs21 = errors;
if(errors === _errs21){
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 < 0 || isNaN(data8)){
validate61.errors = [{instancePath:instancePath+"/containerDimensions/maxWidth",schemaPath:"#/properties/containerDimensions/properties/maxWidth/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate61.errors = [{instancePath:instancePath+"/containerDimensions/maxWidth",schemaPath:"#/properties/containerDimensions/properties/maxWidth/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid4 = _errs21 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data6.height !== undefined){
let data9 = data6.height;
const _errs23 = errors;
if(errors === _errs23){
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 < 0 || isNaN(data9)){
validate61.errors = [{instancePath:instancePath+"/containerDimensions/height",schemaPath:"#/properties/containerDimensions/properties/height/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate61.errors = [{instancePath:instancePath+"/containerDimensions/height",schemaPath:"#/properties/containerDimensions/properties/height/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid4 = _errs23 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data6.maxHeight !== undefined){
let data10 = data6.maxHeight;
const _errs25 = errors;
if(errors === _errs25){
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 < 0 || isNaN(data10)){
validate61.errors = [{instancePath:instancePath+"/containerDimensions/maxHeight",schemaPath:"#/properties/containerDimensions/properties/maxHeight/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate61.errors = [{instancePath:instancePath+"/containerDimensions/maxHeight",schemaPath:"#/properties/containerDimensions/properties/maxHeight/type",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid4 = _errs25 === errors;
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
validate61.errors = [{instancePath:instancePath+"/containerDimensions",schemaPath:"#/properties/containerDimensions/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs16 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.styles !== undefined){
let data11 = data.styles;
const _errs27 = errors;
if(errors === _errs27){
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
const _errs29 = errors;
for(const key2 in data11){
if(!(key2 === "variables")){
validate61.errors = [{instancePath:instancePath+"/styles",schemaPath:"#/properties/styles/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs29 === errors){
if(data11.variables !== undefined){
let data12 = data11.variables;
const _errs30 = errors;
if(errors === _errs30){
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key3 in data12){
const _errs33 = errors;
if(typeof data12[key3] !== "string"){
validate61.errors = [{instancePath:instancePath+"/styles/variables/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/styles/properties/variables/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid6 = _errs33 === errors;
if(!valid6){
break;
}
}
}
else {
validate61.errors = [{instancePath:instancePath+"/styles/variables",schemaPath:"#/properties/styles/properties/variables/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
}
}
}
else {
validate61.errors = [{instancePath:instancePath+"/styles",schemaPath:"#/properties/styles/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs27 === errors;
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
validate61.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate61.errors = vErrors;
return errors === 0;
}
validate61.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate60.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.host === undefined) && (missing0 = "host")){
validate60.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((((key0 === "toolName") || (key0 === "resourceUri")) || (key0 === "input")) || (key0 === "result")) || (key0 === "host"))){
validate60.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.toolName !== undefined){
let data0 = data.toolName;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(func1(data0) > 512){
validate60.errors = [{instancePath:instancePath+"/toolName",schemaPath:"#/properties/toolName/maxLength",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate60.errors = [{instancePath:instancePath+"/toolName",schemaPath:"#/properties/toolName/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate60.errors = [{instancePath:instancePath+"/toolName",schemaPath:"#/properties/toolName/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.resourceUri !== undefined){
let data1 = data.resourceUri;
const _errs4 = errors;
if(errors === _errs4){
if(typeof data1 === "string"){
if(func1(data1) > 2048){
validate60.errors = [{instancePath:instancePath+"/resourceUri",schemaPath:"#/properties/resourceUri/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters"}];
return false;
}
else {
if(!pattern34.test(data1)){
validate60.errors = [{instancePath:instancePath+"/resourceUri",schemaPath:"#/properties/resourceUri/pattern",keyword:"pattern",params:{pattern: "^ui://"},message:"must match pattern \""+"^ui://"+"\""}];
return false;
}
}
}
else {
validate60.errors = [{instancePath:instancePath+"/resourceUri",schemaPath:"#/properties/resourceUri/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.input !== undefined){
let data2 = data.input;
const _errs6 = errors;
const _errs7 = errors;
if(errors === _errs7){
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
}
else {
validate60.errors = [{instancePath:instancePath+"/input",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.result !== undefined){
let data3 = data.result;
const _errs10 = errors;
const _errs11 = errors;
if(errors === _errs11){
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
}
else {
validate60.errors = [{instancePath:instancePath+"/result",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs10 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.host !== undefined){
const _errs14 = errors;
if(!(validate61(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
errors = vErrors.length;
}
var valid0 = _errs14 === errors;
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
validate60.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate60.errors = vErrors;
return errors === 0;
}
validate60.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const openWebApp: Validator<unknown> = validate63;
const schema131 = {"type":"object","additionalProperties":false,"required":["host"],"properties":{"target":{"type":"string","maxLength":64},"onlyIfReadOnly":{"type":"boolean"},"host":{"$ref":"#/components/schemas/AppHostContext"}}};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate63.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.host === undefined) && (missing0 = "host")){
validate63.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "target") || (key0 === "onlyIfReadOnly")) || (key0 === "host"))){
validate63.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.target !== undefined){
let data0 = data.target;
const _errs2 = errors;
if(errors === _errs2){
if(typeof data0 === "string"){
if(func1(data0) > 64){
validate63.errors = [{instancePath:instancePath+"/target",schemaPath:"#/properties/target/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate63.errors = [{instancePath:instancePath+"/target",schemaPath:"#/properties/target/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.onlyIfReadOnly !== undefined){
const _errs4 = errors;
if(typeof data.onlyIfReadOnly !== "boolean"){
validate63.errors = [{instancePath:instancePath+"/onlyIfReadOnly",schemaPath:"#/properties/onlyIfReadOnly/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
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
if(!(validate61(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
errors = vErrors.length;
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
validate63.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate63.errors = vErrors;
return errors === 0;
}
validate63.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const sendAppMessage: Validator<unknown> = validate65;
const schema132 = {"type":"object","additionalProperties":false,"required":["message"],"properties":{"message":{"$ref":"#/components/schemas/JsonObject"}}};

function validate65(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate65.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.message === undefined) && (missing0 = "message")){
validate65.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "message")){
validate65.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.message !== undefined){
let data0 = data.message;
const _errs3 = errors;
if(errors === _errs3){
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
}
else {
validate65.errors = [{instancePath:instancePath+"/message",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
}
}
}
}
else {
validate65.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate65.errors = vErrors;
return errors === 0;
}
validate65.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const setAppHostContext: Validator<unknown> = validate66;
const schema134 = {"type":"object","additionalProperties":false,"required":["host"],"properties":{"host":{"$ref":"#/components/schemas/AppHostContext"}}};

function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate66.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.host === undefined) && (missing0 = "host")){
validate66.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "host")){
validate66.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.host !== undefined){
if(!(validate61(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
errors = vErrors.length;
}
}
}
}
}
else {
validate66.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate66.errors = vErrors;
return errors === 0;
}
validate66.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

export const decideAppChallenge: Validator<unknown> = validate68;
const schema135 = {"type":"object","additionalProperties":false,"required":["challengeId","approved"],"properties":{"challengeId":{"type":"string","maxLength":64},"approved":{"type":"boolean"}}};

function validate68(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate68.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.challengeId === undefined) && (missing0 = "challengeId")) || ((data.approved === undefined) && (missing0 = "approved"))){
validate68.errors = [{instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "challengeId") || (key0 === "approved"))){
validate68.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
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
if(func1(data0) > 64){
validate68.errors = [{instancePath:instancePath+"/challengeId",schemaPath:"#/properties/challengeId/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate68.errors = [{instancePath:instancePath+"/challengeId",schemaPath:"#/properties/challengeId/type",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate68.errors = [{instancePath:instancePath+"/approved",schemaPath:"#/properties/approved/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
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
validate68.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate68.errors = vErrors;
return errors === 0;
}
validate68.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

