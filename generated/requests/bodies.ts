// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
import { fullFormats } from 'ajv-formats/dist/formats.js';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const admitBrowser: Validator<unknown> = validate53;
const schema20 = {"type":"object","additionalProperties":false,"required":["code"],"properties":{"code":{"type":"string","minLength":1,"maxLength":256}}};
const func1 = codePoints;

function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.code === undefined) && (missing0 = "code")){
validate53.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "code")){
validate53.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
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
validate53.errors = [{instancePath:instancePath+"/code",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate53.errors = [{instancePath:instancePath+"/code",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate53.errors = [{instancePath:instancePath+"/code",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
}
else {
validate53.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate53.errors = vErrors;
return errors === 0;
}

export const rebuild: Validator<unknown> = validate54;
const schema21 = {"type":"object","additionalProperties":false,"properties":{"paths":{"type":"array","maxItems":1000,"items":{"$ref":"#/components/schemas/RelativePath"}}}};
const schema22 = {"type":"string","pattern":"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$","x-must-be":"a relative path with forward slashes and no `.` or `..` segment"};
const pattern3 = new RegExp("^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$", "u");

function validate55(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern3.test(data)){
validate55.errors = [{instancePath,keyword:"pattern",params:{pattern: "^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"},message:"must match pattern \""+"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"+"\""}];
return false;
}
}
else {
validate55.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate55.errors = vErrors;
return errors === 0;
}


function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "paths")){
validate54.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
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
validate54.errors = [{instancePath:instancePath+"/paths",keyword:"maxItems",params:{limit: 1000},message:"must NOT have more than 1000 items"}];
return false;
}
else {
var valid1 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
const _errs4 = errors;
if(!(validate55(data0[i0], {instancePath:instancePath+"/paths/" + i0,parentData:data0,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate55.errors : vErrors.concat(validate55.errors);
errors = vErrors.length;
}
var valid1 = _errs4 === errors;
if(!valid1){
break;
}
}
}
}
else {
validate54.errors = [{instancePath:instancePath+"/paths",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
}
}
}
else {
validate54.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate54.errors = vErrors;
return errors === 0;
}

export const createInvocation: Validator<unknown> = validate57;
const schema23 = {"x-validator":true,"type":"object","additionalProperties":false,"required":["routeId"],"properties":{"routeId":{"$ref":"#/components/schemas/RouteId"},"input":{},"fixtureId":{"$ref":"#/components/schemas/FixtureId"},"surface":{"$ref":"#/components/schemas/Surface"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"},"epochId":{"$ref":"#/components/schemas/EpochId"},"lastGood":{"type":"boolean"},"workspaceId":{"$ref":"#/components/schemas/WorkspaceId"},"stream":{"type":"boolean","default":false}}};
const func3 = Object.prototype.hasOwnProperty;
const schema24 = {"type":"string","minLength":1,"maxLength":512};

function validate58(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(func1(data) > 512){
validate58.errors = [{instancePath,keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data) < 1){
validate58.errors = [{instancePath,keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate58.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate58.errors = vErrors;
return errors === 0;
}

const schema25 = {"type":"string","minLength":1,"maxLength":512};

function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(func1(data) > 512){
validate60.errors = [{instancePath,keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data) < 1){
validate60.errors = [{instancePath,keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate60.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate60.errors = vErrors;
return errors === 0;
}

const schema26 = {"allOf":[{"type":"object","required":["kind"],"properties":{"kind":{"enum":["mcp","cli","event","script","unit-render"]}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["mcp"]}}},"then":{"$ref":"#/components/schemas/McpSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["cli"]}}},"then":{"$ref":"#/components/schemas/CliSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["event"]}}},"then":{"$ref":"#/components/schemas/EventSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["script"]}}},"then":{"$ref":"#/components/schemas/ScriptSurface"}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["unit-render"]}}},"then":{"$ref":"#/components/schemas/UnitRenderSurface"}}]};
const schema27 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"mcp"}}};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate63.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "kind")){
validate63.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
if(typeof data0 !== "string"){
validate63.errors = [{instancePath:instancePath+"/kind",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("mcp" !== data0){
validate63.errors = [{instancePath:instancePath+"/kind",keyword:"const",params:{allowedValue: "mcp"},message:"must be equal to constant"}];
return false;
}
}
}
}
}
else {
validate63.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate63.errors = vErrors;
return errors === 0;
}

const schema28 = {"type":"object","additionalProperties":false,"required":["kind","command"],"properties":{"kind":{"type":"string","const":"cli"},"command":{"type":"string","minLength":1,"maxLength":512},"args":{"$ref":"#/components/schemas/Arguments"}}};
const schema29 = {"type":"array","maxItems":256,"items":{"type":"string","maxLength":32768,"pattern":"^[^\\x00]*$"}};
const pattern4 = new RegExp("^[^\\x00]*$", "u");

function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(Array.isArray(data)){
if(data.length > 256){
validate66.errors = [{instancePath,keyword:"maxItems",params:{limit: 256},message:"must NOT have more than 256 items"}];
return false;
}
else {
var valid0 = true;
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
let data0 = data[i0];
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 32768){
validate66.errors = [{instancePath:instancePath+"/" + i0,keyword:"maxLength",params:{limit: 32768},message:"must NOT have more than 32768 characters"}];
return false;
}
else {
if(!pattern4.test(data0)){
validate66.errors = [{instancePath:instancePath+"/" + i0,keyword:"pattern",params:{pattern: "^[^\\x00]*$"},message:"must match pattern \""+"^[^\\x00]*$"+"\""}];
return false;
}
}
}
else {
validate66.errors = [{instancePath:instancePath+"/" + i0,keyword:"type",params:{type: "string"},message:"must be string"}];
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
else {
validate66.errors = [{instancePath,keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
validate66.errors = vErrors;
return errors === 0;
}


function validate65(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.kind === undefined) && (missing0 = "kind")) || ((data.command === undefined) && (missing0 = "command"))){
validate65.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "command")) || (key0 === "args"))){
validate65.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate65.errors = [{instancePath:instancePath+"/kind",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("cli" !== data0){
validate65.errors = [{instancePath:instancePath+"/kind",keyword:"const",params:{allowedValue: "cli"},message:"must be equal to constant"}];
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
validate65.errors = [{instancePath:instancePath+"/command",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data1) < 1){
validate65.errors = [{instancePath:instancePath+"/command",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate65.errors = [{instancePath:instancePath+"/command",keyword:"type",params:{type: "string"},message:"must be string"}];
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
const _errs6 = errors;
if(!(validate66(data.args, {instancePath:instancePath+"/args",parentData:data,parentDataProperty:"args",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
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
validate65.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate65.errors = vErrors;
return errors === 0;
}

const schema30 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"event"},"host":{"$ref":"#/components/schemas/Host"},"fixtureId":{"$ref":"#/components/schemas/FixtureId"}}};
const schema31 = {"type":"string","enum":["claude","codex","cursor"]};

function validate70(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate70.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data === "claude") || (data === "codex")) || (data === "cursor"))){
validate70.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema31.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate70.errors = vErrors;
return errors === 0;
}


function validate69(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate69.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "host")) || (key0 === "fixtureId"))){
validate69.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate69.errors = [{instancePath:instancePath+"/kind",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("event" !== data0){
validate69.errors = [{instancePath:instancePath+"/kind",keyword:"const",params:{allowedValue: "event"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.host !== undefined){
const _errs4 = errors;
if(!(validate70(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
errors = vErrors.length;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fixtureId !== undefined){
const _errs5 = errors;
if(!(validate60(data.fixtureId, {instancePath:instancePath+"/fixtureId",parentData:data,parentDataProperty:"fixtureId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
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
}
else {
validate69.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate69.errors = vErrors;
return errors === 0;
}

const schema32 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"script"},"args":{"$ref":"#/components/schemas/Arguments"}}};

function validate74(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate74.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "kind") || (key0 === "args"))){
validate74.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate74.errors = [{instancePath:instancePath+"/kind",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("script" !== data0){
validate74.errors = [{instancePath:instancePath+"/kind",keyword:"const",params:{allowedValue: "script"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.args !== undefined){
const _errs4 = errors;
if(!(validate66(data.args, {instancePath:instancePath+"/args",parentData:data,parentDataProperty:"args",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
errors = vErrors.length;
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
validate74.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate74.errors = vErrors;
return errors === 0;
}

const schema33 = {"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"type":"string","const":"unit-render"},"args":{"$ref":"#/components/schemas/Arguments"},"context":{"type":"object","additionalProperties":false,"properties":{"host":{"$ref":"#/components/schemas/JsonObject"},"session":{"$ref":"#/components/schemas/JsonObject"},"workspace":{"$ref":"#/components/schemas/JsonObject"},"lineage":{"$ref":"#/components/schemas/JsonObject"},"terminal":{"$ref":"#/components/schemas/JsonObject"}}}}};
const schema34 = {"type":"object","additionalProperties":true};

function validate79(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
}
else {
validate79.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate79.errors = vErrors;
return errors === 0;
}


function validate77(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate77.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "args")) || (key0 === "context"))){
validate77.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate77.errors = [{instancePath:instancePath+"/kind",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("unit-render" !== data0){
validate77.errors = [{instancePath:instancePath+"/kind",keyword:"const",params:{allowedValue: "unit-render"},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.args !== undefined){
const _errs4 = errors;
if(!(validate66(data.args, {instancePath:instancePath+"/args",parentData:data,parentDataProperty:"args",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
errors = vErrors.length;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.context !== undefined){
let data2 = data.context;
const _errs5 = errors;
if(errors === _errs5){
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
const _errs7 = errors;
for(const key1 in data2){
if(!(((((key1 === "host") || (key1 === "session")) || (key1 === "workspace")) || (key1 === "lineage")) || (key1 === "terminal"))){
validate77.errors = [{instancePath:instancePath+"/context",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs7 === errors){
if(data2.host !== undefined){
const _errs8 = errors;
if(!(validate79(data2.host, {instancePath:instancePath+"/context/host",parentData:data2,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid1 = _errs8 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.session !== undefined){
const _errs9 = errors;
if(!(validate79(data2.session, {instancePath:instancePath+"/context/session",parentData:data2,parentDataProperty:"session",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid1 = _errs9 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.workspace !== undefined){
const _errs10 = errors;
if(!(validate79(data2.workspace, {instancePath:instancePath+"/context/workspace",parentData:data2,parentDataProperty:"workspace",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid1 = _errs10 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.lineage !== undefined){
const _errs11 = errors;
if(!(validate79(data2.lineage, {instancePath:instancePath+"/context/lineage",parentData:data2,parentDataProperty:"lineage",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data2.terminal !== undefined){
const _errs12 = errors;
if(!(validate79(data2.terminal, {instancePath:instancePath+"/context/terminal",parentData:data2,parentDataProperty:"terminal",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid1 = _errs12 === errors;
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
validate77.errors = [{instancePath:instancePath+"/context",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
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
}
else {
validate77.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate77.errors = vErrors;
return errors === 0;
}


function validate62(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === _errs0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.kind === undefined) && (missing0 = "kind")){
validate62.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.kind !== undefined){
let data0 = data.kind;
if(!(((((data0 === "mcp") || (data0 === "cli")) || (data0 === "event")) || (data0 === "script")) || (data0 === "unit-render"))){
validate62.errors = [{instancePath:instancePath+"/kind",keyword:"enum",params:{allowedValues: schema26.allOf[0].properties.kind.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate62.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
if(!(validate63(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
errors = vErrors.length;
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
validate62.errors = vErrors;
return false;
}
var valid0 = _errs3 === errors;
if(valid0){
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
if(!(validate65(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate65.errors : vErrors.concat(validate65.errors);
errors = vErrors.length;
}
var _valid1 = _errs14 === errors;
valid4 = _valid1;
}
if(!valid4){
const err7 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
validate62.errors = vErrors;
return false;
}
var valid0 = _errs9 === errors;
if(valid0){
const _errs15 = errors;
const _errs16 = errors;
let valid6 = true;
const _errs17 = errors;
if(errors === _errs17){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.kind === undefined) && (missing3 = "kind")){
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
var _valid2 = _errs17 === errors;
errors = _errs16;
if(vErrors !== null){
if(_errs16){
vErrors.length = _errs16;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs20 = errors;
if(!(validate69(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate69.errors : vErrors.concat(validate69.errors);
errors = vErrors.length;
}
var _valid2 = _errs20 === errors;
valid6 = _valid2;
}
if(!valid6){
const err11 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
validate62.errors = vErrors;
return false;
}
var valid0 = _errs15 === errors;
if(valid0){
const _errs21 = errors;
const _errs22 = errors;
let valid8 = true;
const _errs23 = errors;
if(errors === _errs23){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if((data.kind === undefined) && (missing4 = "kind")){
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
var _valid3 = _errs23 === errors;
errors = _errs22;
if(vErrors !== null){
if(_errs22){
vErrors.length = _errs22;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs26 = errors;
if(!(validate74(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);
errors = vErrors.length;
}
var _valid3 = _errs26 === errors;
valid8 = _valid3;
}
if(!valid8){
const err15 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
validate62.errors = vErrors;
return false;
}
var valid0 = _errs21 === errors;
if(valid0){
const _errs27 = errors;
const _errs28 = errors;
let valid10 = true;
const _errs29 = errors;
if(errors === _errs29){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing5;
if((data.kind === undefined) && (missing5 = "kind")){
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
var _valid4 = _errs29 === errors;
errors = _errs28;
if(vErrors !== null){
if(_errs28){
vErrors.length = _errs28;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs32 = errors;
if(!(validate77(data, {instancePath,parentData,parentDataProperty,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate77.errors : vErrors.concat(validate77.errors);
errors = vErrors.length;
}
var _valid4 = _errs32 === errors;
valid10 = _valid4;
}
if(!valid10){
const err19 = {instancePath,keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
validate62.errors = vErrors;
return false;
}
var valid0 = _errs27 === errors;
}
}
}
}
}
validate62.errors = vErrors;
return errors === 0;
}

const schema35 = {"type":"string","pattern":"^[A-Za-z0-9_.:-]{1,128}$"};
const pattern5 = new RegExp("^[A-Za-z0-9_.:-]{1,128}$", "u");

function validate87(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern5.test(data)){
validate87.errors = [{instancePath,keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate87.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate87.errors = vErrors;
return errors === 0;
}

const schema36 = {"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"};
const pattern6 = new RegExp("^ep_[0-9a-z]{1,32}$", "u");

function validate89(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern6.test(data)){
validate89.errors = [{instancePath,keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate89.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate89.errors = vErrors;
return errors === 0;
}

const schema37 = {"type":"string","pattern":"^ws_[0-9a-f]{16}$"};
const pattern7 = new RegExp("^ws_[0-9a-f]{16}$", "u");

function validate91(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern7.test(data)){
validate91.errors = [{instancePath,keyword:"pattern",params:{pattern: "^ws_[0-9a-f]{16}$"},message:"must match pattern \""+"^ws_[0-9a-f]{16}$"+"\""}];
return false;
}
}
else {
validate91.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate91.errors = vErrors;
return errors === 0;
}


function validate57(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.routeId === undefined) && (missing0 = "routeId")){
validate57.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(func3.call(schema23.properties, key0))){
validate57.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.routeId !== undefined){
const _errs2 = errors;
if(!(validate58(data.routeId, {instancePath:instancePath+"/routeId",parentData:data,parentDataProperty:"routeId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fixtureId !== undefined){
const _errs3 = errors;
if(!(validate60(data.fixtureId, {instancePath:instancePath+"/fixtureId",parentData:data,parentDataProperty:"fixtureId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.surface !== undefined){
const _errs4 = errors;
if(!(validate62(data.surface, {instancePath:instancePath+"/surface",parentData:data,parentDataProperty:"surface",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate62.errors : vErrors.concat(validate62.errors);
errors = vErrors.length;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.correlationId !== undefined){
const _errs5 = errors;
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
errors = vErrors.length;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.epochId !== undefined){
const _errs6 = errors;
if(!(validate89(data.epochId, {instancePath:instancePath+"/epochId",parentData:data,parentDataProperty:"epochId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
errors = vErrors.length;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.lastGood !== undefined){
const _errs7 = errors;
if(typeof data.lastGood !== "boolean"){
validate57.errors = [{instancePath:instancePath+"/lastGood",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.workspaceId !== undefined){
const _errs9 = errors;
if(!(validate91(data.workspaceId, {instancePath:instancePath+"/workspaceId",parentData:data,parentDataProperty:"workspaceId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate91.errors : vErrors.concat(validate91.errors);
errors = vErrors.length;
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.stream !== undefined){
const _errs10 = errors;
if(typeof data.stream !== "boolean"){
validate57.errors = [{instancePath:instancePath+"/stream",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs10 === errors;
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
validate57.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate57.errors = vErrors;
return errors === 0;
}

export const saveFixture: Validator<unknown> = validate93;
const schema38 = {"oneOf":[{"type":"object","additionalProperties":false,"required":["name","invocationId"],"properties":{"name":{"$ref":"#/components/schemas/FixtureName"},"invocationId":{"$ref":"#/components/schemas/InvocationId"},"expect":{"$ref":"#/components/schemas/Expectation"},"workspace":{"$ref":"#/components/schemas/FixtureWorkspace"},"overwrite":{"type":"boolean"}}},{"type":"object","additionalProperties":false,"required":["name","routeId","input"],"properties":{"name":{"$ref":"#/components/schemas/FixtureName"},"routeId":{"$ref":"#/components/schemas/RouteId"},"input":{},"surface":{"$ref":"#/components/schemas/Surface"},"expect":{"$ref":"#/components/schemas/Expectation"},"overwrite":{"type":"boolean"}}}]};
const schema39 = {"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"};
const pattern8 = new RegExp("^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$", "u");

function validate94(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern8.test(data)){
validate94.errors = [{instancePath,keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"+"\""}];
return false;
}
}
else {
validate94.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate94.errors = vErrors;
return errors === 0;
}

const schema40 = {"type":"string","pattern":"^inv_[0-9a-z]{1,32}$"};
const pattern9 = new RegExp("^inv_[0-9a-z]{1,32}$", "u");

function validate96(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern9.test(data)){
validate96.errors = [{instancePath,keyword:"pattern",params:{pattern: "^inv_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^inv_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate96.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate96.errors = vErrors;
return errors === 0;
}

const schema41 = {"type":"object","additionalProperties":false,"properties":{"outcome":{"oneOf":[{"$ref":"#/components/schemas/OutcomeKind"},{"type":"object","additionalProperties":false,"required":["kind"],"properties":{"kind":{"$ref":"#/components/schemas/OutcomeKind"},"exitCode":{"type":"integer"},"summary":{"type":"string"}}}]},"result":{},"value":{},"text":{"type":"string"},"verdicts":{"type":"object","additionalProperties":false,"properties":{"claude":{"$ref":"#/components/schemas/Verdict"},"codex":{"$ref":"#/components/schemas/Verdict"},"cursor":{"$ref":"#/components/schemas/Verdict"}}}}};
const schema42 = {"type":"string","enum":["success","represented-error","process-exit"]};

function validate99(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate99.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data === "success") || (data === "represented-error")) || (data === "process-exit"))){
validate99.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema42.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate99.errors = vErrors;
return errors === 0;
}

const schema43 = {"type":"object","required":["effect"],"properties":{"effect":{"$ref":"#/components/schemas/VerdictEffect"},"reason":{"type":"string"},"context":{"type":"string"},"updatedInput":{"$ref":"#/components/schemas/JsonObject"},"replacedResult":{},"ignored":{"type":"array","items":{"type":"string"}}}};
const schema44 = {"type":"string","enum":["continue","allow","ask","block","end-turn","ignored-error"]};

function validate103(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate103.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((data === "continue") || (data === "allow")) || (data === "ask")) || (data === "block")) || (data === "end-turn")) || (data === "ignored-error"))){
validate103.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema44.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate103.errors = vErrors;
return errors === 0;
}


function validate102(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.effect === undefined) && (missing0 = "effect")){
validate102.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.effect !== undefined){
const _errs1 = errors;
if(!(validate103(data.effect, {instancePath:instancePath+"/effect",parentData:data,parentDataProperty:"effect",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate103.errors : vErrors.concat(validate103.errors);
errors = vErrors.length;
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.reason !== undefined){
const _errs2 = errors;
if(typeof data.reason !== "string"){
validate102.errors = [{instancePath:instancePath+"/reason",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.context !== undefined){
const _errs4 = errors;
if(typeof data.context !== "string"){
validate102.errors = [{instancePath:instancePath+"/context",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.updatedInput !== undefined){
const _errs6 = errors;
if(!(validate79(data.updatedInput, {instancePath:instancePath+"/updatedInput",parentData:data,parentDataProperty:"updatedInput",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.ignored !== undefined){
let data4 = data.ignored;
const _errs7 = errors;
if(errors === _errs7){
if(Array.isArray(data4)){
var valid1 = true;
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
const _errs9 = errors;
if(typeof data4[i0] !== "string"){
validate102.errors = [{instancePath:instancePath+"/ignored/" + i0,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid1 = _errs9 === errors;
if(!valid1){
break;
}
}
}
else {
validate102.errors = [{instancePath:instancePath+"/ignored",keyword:"type",params:{type: "array"},message:"must be array"}];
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
}
else {
validate102.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate102.errors = vErrors;
return errors === 0;
}


function validate98(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(((((key0 === "outcome") || (key0 === "result")) || (key0 === "value")) || (key0 === "text")) || (key0 === "verdicts"))){
validate98.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.outcome !== undefined){
let data0 = data.outcome;
const _errs2 = errors;
const _errs3 = errors;
let valid1 = false;
let passing0 = null;
const _errs4 = errors;
if(!(validate99(data0, {instancePath:instancePath+"/outcome",parentData:data,parentDataProperty:"outcome",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate99.errors : vErrors.concat(validate99.errors);
errors = vErrors.length;
}
var _valid0 = _errs4 === errors;
if(_valid0){
valid1 = true;
passing0 = 0;
}
const _errs5 = errors;
if(errors === _errs5){
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
let missing0;
if((data0.kind === undefined) && (missing0 = "kind")){
const err0 = {instancePath:instancePath+"/outcome",keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
const _errs7 = errors;
for(const key1 in data0){
if(!(((key1 === "kind") || (key1 === "exitCode")) || (key1 === "summary"))){
const err1 = {instancePath:instancePath+"/outcome",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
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
if(_errs7 === errors){
if(data0.kind !== undefined){
const _errs8 = errors;
if(!(validate99(data0.kind, {instancePath:instancePath+"/outcome/kind",parentData:data0,parentDataProperty:"kind",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate99.errors : vErrors.concat(validate99.errors);
errors = vErrors.length;
}
var valid2 = _errs8 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data0.exitCode !== undefined){
let data2 = data0.exitCode;
const _errs9 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err2 = {instancePath:instancePath+"/outcome/exitCode",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid2 = _errs9 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data0.summary !== undefined){
const _errs11 = errors;
if(typeof data0.summary !== "string"){
const err3 = {instancePath:instancePath+"/outcome/summary",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid2 = _errs11 === errors;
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
const err4 = {instancePath:instancePath+"/outcome",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
var _valid0 = _errs5 === errors;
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
const err5 = {instancePath:instancePath+"/outcome",keyword:"oneOf",params:{passingSchemas: passing0},message:"must match exactly one schema in oneOf"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
validate98.errors = vErrors;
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
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.text !== undefined){
const _errs13 = errors;
if(typeof data.text !== "string"){
validate98.errors = [{instancePath:instancePath+"/text",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs13 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.verdicts !== undefined){
let data5 = data.verdicts;
const _errs15 = errors;
if(errors === _errs15){
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
const _errs17 = errors;
for(const key2 in data5){
if(!(((key2 === "claude") || (key2 === "codex")) || (key2 === "cursor"))){
validate98.errors = [{instancePath:instancePath+"/verdicts",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs17 === errors){
if(data5.claude !== undefined){
const _errs18 = errors;
if(!(validate102(data5.claude, {instancePath:instancePath+"/verdicts/claude",parentData:data5,parentDataProperty:"claude",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate102.errors : vErrors.concat(validate102.errors);
errors = vErrors.length;
}
var valid3 = _errs18 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data5.codex !== undefined){
const _errs19 = errors;
if(!(validate102(data5.codex, {instancePath:instancePath+"/verdicts/codex",parentData:data5,parentDataProperty:"codex",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate102.errors : vErrors.concat(validate102.errors);
errors = vErrors.length;
}
var valid3 = _errs19 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data5.cursor !== undefined){
const _errs20 = errors;
if(!(validate102(data5.cursor, {instancePath:instancePath+"/verdicts/cursor",parentData:data5,parentDataProperty:"cursor",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate102.errors : vErrors.concat(validate102.errors);
errors = vErrors.length;
}
var valid3 = _errs20 === errors;
}
else {
var valid3 = true;
}
}
}
}
}
else {
validate98.errors = [{instancePath:instancePath+"/verdicts",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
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
else {
validate98.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate98.errors = vErrors;
return errors === 0;
}

const schema45 = {"type":"string","enum":["project","scratch"]};

function validate110(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate110.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data === "project") || (data === "scratch"))){
validate110.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema45.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate110.errors = vErrors;
return errors === 0;
}


function validate93(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
let passing0 = null;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.name === undefined) && (missing0 = "name")) || ((data.invocationId === undefined) && (missing0 = "invocationId"))){
const err0 = {instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"};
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
if(!(((((key0 === "name") || (key0 === "invocationId")) || (key0 === "expect")) || (key0 === "workspace")) || (key0 === "overwrite"))){
const err1 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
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
const _errs4 = errors;
if(!(validate94(data.name, {instancePath:instancePath+"/name",parentData:data,parentDataProperty:"name",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate94.errors : vErrors.concat(validate94.errors);
errors = vErrors.length;
}
var valid1 = _errs4 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.invocationId !== undefined){
const _errs5 = errors;
if(!(validate96(data.invocationId, {instancePath:instancePath+"/invocationId",parentData:data,parentDataProperty:"invocationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
errors = vErrors.length;
}
var valid1 = _errs5 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.expect !== undefined){
const _errs6 = errors;
if(!(validate98(data.expect, {instancePath:instancePath+"/expect",parentData:data,parentDataProperty:"expect",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
errors = vErrors.length;
}
var valid1 = _errs6 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.workspace !== undefined){
const _errs7 = errors;
if(!(validate110(data.workspace, {instancePath:instancePath+"/workspace",parentData:data,parentDataProperty:"workspace",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate110.errors : vErrors.concat(validate110.errors);
errors = vErrors.length;
}
var valid1 = _errs7 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.overwrite !== undefined){
const _errs8 = errors;
if(typeof data.overwrite !== "boolean"){
const err2 = {instancePath:instancePath+"/overwrite",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid1 = _errs8 === errors;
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
}
else {
const err3 = {instancePath,keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
var _valid0 = _errs1 === errors;
if(_valid0){
valid0 = true;
passing0 = 0;
}
const _errs10 = errors;
if(errors === _errs10){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((((data.name === undefined) && (missing1 = "name")) || ((data.routeId === undefined) && (missing1 = "routeId"))) || ((data.input === undefined) && (missing1 = "input"))){
const err4 = {instancePath,keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
else {
const _errs12 = errors;
for(const key1 in data){
if(!((((((key1 === "name") || (key1 === "routeId")) || (key1 === "input")) || (key1 === "surface")) || (key1 === "expect")) || (key1 === "overwrite"))){
const err5 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
break;
}
}
if(_errs12 === errors){
if(data.name !== undefined){
const _errs13 = errors;
if(!(validate94(data.name, {instancePath:instancePath+"/name",parentData:data,parentDataProperty:"name",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate94.errors : vErrors.concat(validate94.errors);
errors = vErrors.length;
}
var valid2 = _errs13 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.routeId !== undefined){
const _errs14 = errors;
if(!(validate58(data.routeId, {instancePath:instancePath+"/routeId",parentData:data,parentDataProperty:"routeId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
var valid2 = _errs14 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.surface !== undefined){
const _errs15 = errors;
if(!(validate62(data.surface, {instancePath:instancePath+"/surface",parentData:data,parentDataProperty:"surface",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate62.errors : vErrors.concat(validate62.errors);
errors = vErrors.length;
}
var valid2 = _errs15 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.expect !== undefined){
const _errs16 = errors;
if(!(validate98(data.expect, {instancePath:instancePath+"/expect",parentData:data,parentDataProperty:"expect",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
errors = vErrors.length;
}
var valid2 = _errs16 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.overwrite !== undefined){
const _errs17 = errors;
if(typeof data.overwrite !== "boolean"){
const err6 = {instancePath:instancePath+"/overwrite",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid2 = _errs17 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
}
}
}
else {
const err7 = {instancePath,keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var _valid0 = _errs10 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 1];
}
else {
if(_valid0){
valid0 = true;
passing0 = 1;
}
}
if(!valid0){
const err8 = {instancePath,keyword:"oneOf",params:{passingSchemas: passing0},message:"must match exactly one schema in oneOf"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
validate93.errors = vErrors;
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
validate93.errors = vErrors;
return errors === 0;
}

export const launchHostSession: Validator<unknown> = validate116;
const schema46 = {"type":"object","additionalProperties":false,"required":["host","cols","rows"],"properties":{"host":{"$ref":"#/components/schemas/Host"},"cols":{"type":"integer","minimum":1,"maximum":500},"rows":{"type":"integer","minimum":1,"maximum":500},"prompt":{"type":"string","maxLength":16384,"pattern":"^\\s*[^\\s\\x00-][^\\x00]*$"}}};
const pattern10 = new RegExp("^\\s*[^\\s\\x00-][^\\x00]*$", "u");

function validate116(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((((data.host === undefined) && (missing0 = "host")) || ((data.cols === undefined) && (missing0 = "cols"))) || ((data.rows === undefined) && (missing0 = "rows"))){
validate116.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((key0 === "host") || (key0 === "cols")) || (key0 === "rows")) || (key0 === "prompt"))){
validate116.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.host !== undefined){
const _errs2 = errors;
if(!(validate70(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
errors = vErrors.length;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.cols !== undefined){
let data1 = data.cols;
const _errs3 = errors;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
validate116.errors = [{instancePath:instancePath+"/cols",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs3){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 500 || isNaN(data1)){
validate116.errors = [{instancePath:instancePath+"/cols",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate116.errors = [{instancePath:instancePath+"/cols",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.rows !== undefined){
let data2 = data.rows;
const _errs5 = errors;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
validate116.errors = [{instancePath:instancePath+"/rows",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs5){
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 500 || isNaN(data2)){
validate116.errors = [{instancePath:instancePath+"/rows",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data2 < 1 || isNaN(data2)){
validate116.errors = [{instancePath:instancePath+"/rows",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
if(data.prompt !== undefined){
let data3 = data.prompt;
const _errs7 = errors;
if(errors === _errs7){
if(typeof data3 === "string"){
if(func1(data3) > 16384){
validate116.errors = [{instancePath:instancePath+"/prompt",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters"}];
return false;
}
else {
if(!pattern10.test(data3)){
validate116.errors = [{instancePath:instancePath+"/prompt",keyword:"pattern",params:{pattern: "^\\s*[^\\s\\x00-][^\\x00]*$"},message:"must match pattern \""+"^\\s*[^\\s\\x00-][^\\x00]*$"+"\""}];
return false;
}
}
}
else {
validate116.errors = [{instancePath:instancePath+"/prompt",keyword:"type",params:{type: "string"},message:"must be string"}];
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
}
else {
validate116.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate116.errors = vErrors;
return errors === 0;
}

export const writeHostSession: Validator<unknown> = validate118;
const schema47 = {"type":"object","additionalProperties":false,"required":["data"],"properties":{"data":{"type":"string","maxLength":16384}}};

function validate118(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.data === undefined) && (missing0 = "data")){
validate118.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "data")){
validate118.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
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
validate118.errors = [{instancePath:instancePath+"/data",keyword:"maxLength",params:{limit: 16384},message:"must NOT have more than 16384 characters"}];
return false;
}
}
else {
validate118.errors = [{instancePath:instancePath+"/data",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
}
else {
validate118.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate118.errors = vErrors;
return errors === 0;
}

export const resizeHostSession: Validator<unknown> = validate119;
const schema48 = {"type":"object","additionalProperties":false,"required":["cols","rows"],"properties":{"cols":{"type":"integer","minimum":1,"maximum":500},"rows":{"type":"integer","minimum":1,"maximum":500}}};

function validate119(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.cols === undefined) && (missing0 = "cols")) || ((data.rows === undefined) && (missing0 = "rows"))){
validate119.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "cols") || (key0 === "rows"))){
validate119.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.cols !== undefined){
let data0 = data.cols;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate119.errors = [{instancePath:instancePath+"/cols",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs2){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 500 || isNaN(data0)){
validate119.errors = [{instancePath:instancePath+"/cols",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data0 < 1 || isNaN(data0)){
validate119.errors = [{instancePath:instancePath+"/cols",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
validate119.errors = [{instancePath:instancePath+"/rows",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs4){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 500 || isNaN(data1)){
validate119.errors = [{instancePath:instancePath+"/rows",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate119.errors = [{instancePath:instancePath+"/rows",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
validate119.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate119.errors = vErrors;
return errors === 0;
}

export const terminateHostSession: Validator<unknown> = validate120;
const schema49 = {"type":"object","additionalProperties":false};

function validate120(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
validate120.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
else {
validate120.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate120.errors = vErrors;
return errors === 0;
}

export const restartHostSession: Validator<unknown> = validate121;

function validate121(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.cols === undefined) && (missing0 = "cols")) || ((data.rows === undefined) && (missing0 = "rows"))){
validate121.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "cols") || (key0 === "rows"))){
validate121.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.cols !== undefined){
let data0 = data.cols;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate121.errors = [{instancePath:instancePath+"/cols",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs2){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 500 || isNaN(data0)){
validate121.errors = [{instancePath:instancePath+"/cols",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data0 < 1 || isNaN(data0)){
validate121.errors = [{instancePath:instancePath+"/cols",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
validate121.errors = [{instancePath:instancePath+"/rows",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs4){
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 500 || isNaN(data1)){
validate121.errors = [{instancePath:instancePath+"/rows",keyword:"maximum",params:{comparison: "<=", limit: 500},message:"must be <= 500"}];
return false;
}
else {
if(data1 < 1 || isNaN(data1)){
validate121.errors = [{instancePath:instancePath+"/rows",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
validate121.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate121.errors = vErrors;
return errors === 0;
}

export const postReceipt: Validator<unknown> = validate122;
const schema51 = {"type":"object","additionalProperties":false,"required":["version","startedAt","execution","identity","lineage","events"],"properties":{"version":{"type":"integer","const":1},"startedAt":{"$ref":"#/components/schemas/Timestamp"},"durationMs":{"$ref":"#/components/schemas/DurationMs"},"execution":{"type":"object","additionalProperties":false,"required":["executionId","host","nativeEvent"],"properties":{"executionId":{"$ref":"#/components/schemas/OpaqueId"},"routeId":{"$ref":"#/components/schemas/RouteId"},"event":{"$ref":"#/components/schemas/EventFamily"},"host":{"$ref":"#/components/schemas/Host"},"nativeEvent":{"$ref":"#/components/schemas/OpaqueId"},"epochId":{"$ref":"#/components/schemas/EpochId"}}},"identity":{"type":"object","additionalProperties":false,"properties":{"sessionId":{"$ref":"#/components/schemas/OpaqueId"},"conversationId":{"$ref":"#/components/schemas/OpaqueId"},"requestId":{"$ref":"#/components/schemas/OpaqueId"}}},"lineage":{"type":"object","additionalProperties":false,"properties":{"agentId":{"$ref":"#/components/schemas/OpaqueId"},"agentType":{"$ref":"#/components/schemas/OpaqueId"}}},"devSession":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"},"outcome":{"type":"string","enum":["continue","allow","ask","deny"]},"effect":{"$ref":"#/components/schemas/VerdictEffect"},"ignoredFields":{"$ref":"#/components/schemas/Count"},"events":{"type":"array","maxItems":32,"items":{"$ref":"#/components/schemas/KernelEvent"}}}};
const schema52 = {"type":"string","format":"date-time"};
const formats0 = fullFormats["date-time"];

function validate123(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(errors === 0){
if(typeof data === "string"){
if(!(formats0.validate(data))){
validate123.errors = [{instancePath,keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""}];
return false;
}
}
else {
validate123.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
validate123.errors = vErrors;
return errors === 0;
}

const schema53 = {"type":"number","minimum":0};

function validate125(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
validate125.errors = [{instancePath,keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate125.errors = [{instancePath,keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
validate125.errors = vErrors;
return errors === 0;
}

const schema54 = {"type":"string","pattern":"^[A-Za-z0-9_.:-]{1,128}$"};

function validate127(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern5.test(data)){
validate127.errors = [{instancePath,keyword:"pattern",params:{pattern: "^[A-Za-z0-9_.:-]{1,128}$"},message:"must match pattern \""+"^[A-Za-z0-9_.:-]{1,128}$"+"\""}];
return false;
}
}
else {
validate127.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate127.errors = vErrors;
return errors === 0;
}

const schema55 = {"type":"string","enum":["session/start","session/end","prompt/submit","tool/before","tool/after","tool/failure","stop","stop/failure","agent/start","agent/stop","agent/idle","compact/before","compact/after","permission/request","permission/denied","workspace/open","file/change","config/change","task/create","task/complete","model-switch/before","model-switch/after"]};

function validate130(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate130.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((((((((((((((((data === "session/start") || (data === "session/end")) || (data === "prompt/submit")) || (data === "tool/before")) || (data === "tool/after")) || (data === "tool/failure")) || (data === "stop")) || (data === "stop/failure")) || (data === "agent/start")) || (data === "agent/stop")) || (data === "agent/idle")) || (data === "compact/before")) || (data === "compact/after")) || (data === "permission/request")) || (data === "permission/denied")) || (data === "workspace/open")) || (data === "file/change")) || (data === "config/change")) || (data === "task/create")) || (data === "task/complete")) || (data === "model-switch/before")) || (data === "model-switch/after"))){
validate130.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema55.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate130.errors = vErrors;
return errors === 0;
}

const schema56 = {"type":"integer","minimum":0};

function validate141(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
validate141.errors = [{instancePath,keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
validate141.errors = [{instancePath,keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
validate141.errors = vErrors;
return errors === 0;
}

const schema57 = {"x-validator":true,"type":"object","additionalProperties":false,"required":["kind","phase","at","sequence"],"properties":{"kind":{"type":"string","enum":["execute.start","handler.start","handler.outcome","providers.start","providers.finish","render.start","render.finish","failure"]},"phase":{"type":"string","enum":["execute","handler","providers","render"]},"at":{"$ref":"#/components/schemas/Timestamp"},"sequence":{"$ref":"#/components/schemas/Sequence"},"durationMs":{"$ref":"#/components/schemas/DurationMs"},"outcome":{"type":"string","enum":["continue","deny","render"]},"count":{"$ref":"#/components/schemas/Count"},"error":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","maxLength":128},"code":{"type":"string","maxLength":128}}}}};
const schema58 = {"type":"integer","minimum":1};

function validate145(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
validate145.errors = [{instancePath,keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === 0){
if((typeof data == "number") && (isFinite(data))){
if(data < 1 || isNaN(data)){
validate145.errors = [{instancePath,keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
validate145.errors = vErrors;
return errors === 0;
}


function validate143(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((((data.kind === undefined) && (missing0 = "kind")) || ((data.phase === undefined) && (missing0 = "phase"))) || ((data.at === undefined) && (missing0 = "at"))) || ((data.sequence === undefined) && (missing0 = "sequence"))){
validate143.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((((((key0 === "kind") || (key0 === "phase")) || (key0 === "at")) || (key0 === "sequence")) || (key0 === "durationMs")) || (key0 === "outcome")) || (key0 === "count")) || (key0 === "error"))){
validate143.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.kind !== undefined){
let data0 = data.kind;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate143.errors = [{instancePath:instancePath+"/kind",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((data0 === "execute.start") || (data0 === "handler.start")) || (data0 === "handler.outcome")) || (data0 === "providers.start")) || (data0 === "providers.finish")) || (data0 === "render.start")) || (data0 === "render.finish")) || (data0 === "failure"))){
validate143.errors = [{instancePath:instancePath+"/kind",keyword:"enum",params:{allowedValues: schema57.properties.kind.enum},message:"must be equal to one of the allowed values"}];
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
validate143.errors = [{instancePath:instancePath+"/phase",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data1 === "execute") || (data1 === "handler")) || (data1 === "providers")) || (data1 === "render"))){
validate143.errors = [{instancePath:instancePath+"/phase",keyword:"enum",params:{allowedValues: schema57.properties.phase.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.at !== undefined){
const _errs6 = errors;
if(!(validate123(data.at, {instancePath:instancePath+"/at",parentData:data,parentDataProperty:"at",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate123.errors : vErrors.concat(validate123.errors);
errors = vErrors.length;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.sequence !== undefined){
const _errs7 = errors;
if(!(validate145(data.sequence, {instancePath:instancePath+"/sequence",parentData:data,parentDataProperty:"sequence",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate145.errors : vErrors.concat(validate145.errors);
errors = vErrors.length;
}
var valid0 = _errs7 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.durationMs !== undefined){
const _errs8 = errors;
if(!(validate125(data.durationMs, {instancePath:instancePath+"/durationMs",parentData:data,parentDataProperty:"durationMs",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate125.errors : vErrors.concat(validate125.errors);
errors = vErrors.length;
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.outcome !== undefined){
let data5 = data.outcome;
const _errs9 = errors;
if(typeof data5 !== "string"){
validate143.errors = [{instancePath:instancePath+"/outcome",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data5 === "continue") || (data5 === "deny")) || (data5 === "render"))){
validate143.errors = [{instancePath:instancePath+"/outcome",keyword:"enum",params:{allowedValues: schema57.properties.outcome.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.count !== undefined){
const _errs11 = errors;
if(!(validate141(data.count, {instancePath:instancePath+"/count",parentData:data,parentDataProperty:"count",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate141.errors : vErrors.concat(validate141.errors);
errors = vErrors.length;
}
var valid0 = _errs11 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.error !== undefined){
let data7 = data.error;
const _errs12 = errors;
if(errors === _errs12){
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
let missing1;
if((data7.name === undefined) && (missing1 = "name")){
validate143.errors = [{instancePath:instancePath+"/error",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
const _errs14 = errors;
for(const key1 in data7){
if(!((key1 === "name") || (key1 === "code"))){
validate143.errors = [{instancePath:instancePath+"/error",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs14 === errors){
if(data7.name !== undefined){
let data8 = data7.name;
const _errs15 = errors;
if(errors === _errs15){
if(typeof data8 === "string"){
if(func1(data8) > 128){
validate143.errors = [{instancePath:instancePath+"/error/name",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
}
else {
validate143.errors = [{instancePath:instancePath+"/error/name",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid1 = _errs15 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data7.code !== undefined){
let data9 = data7.code;
const _errs17 = errors;
if(errors === _errs17){
if(typeof data9 === "string"){
if(func1(data9) > 128){
validate143.errors = [{instancePath:instancePath+"/error/code",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
}
else {
validate143.errors = [{instancePath:instancePath+"/error/code",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid1 = _errs17 === errors;
}
else {
var valid1 = true;
}
}
}
}
}
else {
validate143.errors = [{instancePath:instancePath+"/error",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs12 === errors;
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
validate143.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate143.errors = vErrors;
return errors === 0;
}

const pattern12 = new RegExp("^hs_[0-9a-z]{16}$", "u");

function validate122(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((((((data.version === undefined) && (missing0 = "version")) || ((data.startedAt === undefined) && (missing0 = "startedAt"))) || ((data.execution === undefined) && (missing0 = "execution"))) || ((data.identity === undefined) && (missing0 = "identity"))) || ((data.lineage === undefined) && (missing0 = "lineage"))) || ((data.events === undefined) && (missing0 = "events"))){
validate122.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(func3.call(schema51.properties, key0))){
validate122.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.version !== undefined){
let data0 = data.version;
const _errs2 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate122.errors = [{instancePath:instancePath+"/version",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(1 !== data0){
validate122.errors = [{instancePath:instancePath+"/version",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"}];
return false;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.startedAt !== undefined){
const _errs4 = errors;
if(!(validate123(data.startedAt, {instancePath:instancePath+"/startedAt",parentData:data,parentDataProperty:"startedAt",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate123.errors : vErrors.concat(validate123.errors);
errors = vErrors.length;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.durationMs !== undefined){
const _errs5 = errors;
if(!(validate125(data.durationMs, {instancePath:instancePath+"/durationMs",parentData:data,parentDataProperty:"durationMs",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate125.errors : vErrors.concat(validate125.errors);
errors = vErrors.length;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.execution !== undefined){
let data3 = data.execution;
const _errs6 = errors;
if(errors === _errs6){
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
let missing1;
if((((data3.executionId === undefined) && (missing1 = "executionId")) || ((data3.host === undefined) && (missing1 = "host"))) || ((data3.nativeEvent === undefined) && (missing1 = "nativeEvent"))){
validate122.errors = [{instancePath:instancePath+"/execution",keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
else {
const _errs8 = errors;
for(const key1 in data3){
if(!((((((key1 === "executionId") || (key1 === "routeId")) || (key1 === "event")) || (key1 === "host")) || (key1 === "nativeEvent")) || (key1 === "epochId"))){
validate122.errors = [{instancePath:instancePath+"/execution",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs8 === errors){
if(data3.executionId !== undefined){
const _errs9 = errors;
if(!(validate127(data3.executionId, {instancePath:instancePath+"/execution/executionId",parentData:data3,parentDataProperty:"executionId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
errors = vErrors.length;
}
var valid1 = _errs9 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data3.routeId !== undefined){
const _errs10 = errors;
if(!(validate58(data3.routeId, {instancePath:instancePath+"/execution/routeId",parentData:data3,parentDataProperty:"routeId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
var valid1 = _errs10 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data3.event !== undefined){
const _errs11 = errors;
if(!(validate130(data3.event, {instancePath:instancePath+"/execution/event",parentData:data3,parentDataProperty:"event",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate130.errors : vErrors.concat(validate130.errors);
errors = vErrors.length;
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data3.host !== undefined){
const _errs12 = errors;
if(!(validate70(data3.host, {instancePath:instancePath+"/execution/host",parentData:data3,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
errors = vErrors.length;
}
var valid1 = _errs12 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data3.nativeEvent !== undefined){
const _errs13 = errors;
if(!(validate127(data3.nativeEvent, {instancePath:instancePath+"/execution/nativeEvent",parentData:data3,parentDataProperty:"nativeEvent",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
errors = vErrors.length;
}
var valid1 = _errs13 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data3.epochId !== undefined){
const _errs14 = errors;
if(!(validate89(data3.epochId, {instancePath:instancePath+"/execution/epochId",parentData:data3,parentDataProperty:"epochId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
errors = vErrors.length;
}
var valid1 = _errs14 === errors;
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
}
}
else {
validate122.errors = [{instancePath:instancePath+"/execution",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.identity !== undefined){
let data10 = data.identity;
const _errs15 = errors;
if(errors === _errs15){
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
const _errs17 = errors;
for(const key2 in data10){
if(!(((key2 === "sessionId") || (key2 === "conversationId")) || (key2 === "requestId"))){
validate122.errors = [{instancePath:instancePath+"/identity",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs17 === errors){
if(data10.sessionId !== undefined){
const _errs18 = errors;
if(!(validate127(data10.sessionId, {instancePath:instancePath+"/identity/sessionId",parentData:data10,parentDataProperty:"sessionId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
errors = vErrors.length;
}
var valid2 = _errs18 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data10.conversationId !== undefined){
const _errs19 = errors;
if(!(validate127(data10.conversationId, {instancePath:instancePath+"/identity/conversationId",parentData:data10,parentDataProperty:"conversationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
errors = vErrors.length;
}
var valid2 = _errs19 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data10.requestId !== undefined){
const _errs20 = errors;
if(!(validate127(data10.requestId, {instancePath:instancePath+"/identity/requestId",parentData:data10,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
errors = vErrors.length;
}
var valid2 = _errs20 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
else {
validate122.errors = [{instancePath:instancePath+"/identity",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs15 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.lineage !== undefined){
let data14 = data.lineage;
const _errs21 = errors;
if(errors === _errs21){
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
const _errs23 = errors;
for(const key3 in data14){
if(!((key3 === "agentId") || (key3 === "agentType"))){
validate122.errors = [{instancePath:instancePath+"/lineage",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs23 === errors){
if(data14.agentId !== undefined){
const _errs24 = errors;
if(!(validate127(data14.agentId, {instancePath:instancePath+"/lineage/agentId",parentData:data14,parentDataProperty:"agentId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
errors = vErrors.length;
}
var valid3 = _errs24 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data14.agentType !== undefined){
const _errs25 = errors;
if(!(validate127(data14.agentType, {instancePath:instancePath+"/lineage/agentType",parentData:data14,parentDataProperty:"agentType",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
errors = vErrors.length;
}
var valid3 = _errs25 === errors;
}
else {
var valid3 = true;
}
}
}
}
else {
validate122.errors = [{instancePath:instancePath+"/lineage",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs21 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.devSession !== undefined){
let data17 = data.devSession;
const _errs26 = errors;
if(errors === _errs26){
if(typeof data17 === "string"){
if(!pattern12.test(data17)){
validate122.errors = [{instancePath:instancePath+"/devSession",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate122.errors = [{instancePath:instancePath+"/devSession",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs26 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.outcome !== undefined){
let data18 = data.outcome;
const _errs28 = errors;
if(typeof data18 !== "string"){
validate122.errors = [{instancePath:instancePath+"/outcome",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data18 === "continue") || (data18 === "allow")) || (data18 === "ask")) || (data18 === "deny"))){
validate122.errors = [{instancePath:instancePath+"/outcome",keyword:"enum",params:{allowedValues: schema51.properties.outcome.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs28 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.effect !== undefined){
const _errs30 = errors;
if(!(validate103(data.effect, {instancePath:instancePath+"/effect",parentData:data,parentDataProperty:"effect",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate103.errors : vErrors.concat(validate103.errors);
errors = vErrors.length;
}
var valid0 = _errs30 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.ignoredFields !== undefined){
const _errs31 = errors;
if(!(validate141(data.ignoredFields, {instancePath:instancePath+"/ignoredFields",parentData:data,parentDataProperty:"ignoredFields",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate141.errors : vErrors.concat(validate141.errors);
errors = vErrors.length;
}
var valid0 = _errs31 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.events !== undefined){
let data21 = data.events;
const _errs32 = errors;
if(errors === _errs32){
if(Array.isArray(data21)){
if(data21.length > 32){
validate122.errors = [{instancePath:instancePath+"/events",keyword:"maxItems",params:{limit: 32},message:"must NOT have more than 32 items"}];
return false;
}
else {
var valid4 = true;
const len0 = data21.length;
for(let i0=0; i0<len0; i0++){
const _errs34 = errors;
if(!(validate143(data21[i0], {instancePath:instancePath+"/events/" + i0,parentData:data21,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate143.errors : vErrors.concat(validate143.errors);
errors = vErrors.length;
}
var valid4 = _errs34 === errors;
if(!valid4){
break;
}
}
}
}
else {
validate122.errors = [{instancePath:instancePath+"/events",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs32 === errors;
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
else {
validate122.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate122.errors = vErrors;
return errors === 0;
}

export const openMcpSession: Validator<unknown> = validate150;
const schema59 = {"type":"object","additionalProperties":false,"required":["serverName"],"properties":{"epochId":{"$ref":"#/components/schemas/EpochId"},"target":{"$ref":"#/components/schemas/Target"},"serverName":{"type":"string","minLength":1,"maxLength":256},"revision":{"$ref":"#/components/schemas/McpRevision"},"timeoutMs":{"type":"integer","minimum":100,"maximum":3600000}}};
const schema60 = {"type":"string","enum":["claude","codex","cursor","portable"]};

function validate152(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate152.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data === "claude") || (data === "codex")) || (data === "cursor")) || (data === "portable"))){
validate152.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema60.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate152.errors = vErrors;
return errors === 0;
}

const schema61 = {"type":"string","enum":["auto","2026-07-28","2025-11-25","2025-06-18","2025-03-26","2024-11-05"]};

function validate154(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate154.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((data === "auto") || (data === "2026-07-28")) || (data === "2025-11-25")) || (data === "2025-06-18")) || (data === "2025-03-26")) || (data === "2024-11-05"))){
validate154.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema61.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate154.errors = vErrors;
return errors === 0;
}


function validate150(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.serverName === undefined) && (missing0 = "serverName")){
validate150.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((((key0 === "epochId") || (key0 === "target")) || (key0 === "serverName")) || (key0 === "revision")) || (key0 === "timeoutMs"))){
validate150.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.epochId !== undefined){
const _errs2 = errors;
if(!(validate89(data.epochId, {instancePath:instancePath+"/epochId",parentData:data,parentDataProperty:"epochId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
errors = vErrors.length;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.target !== undefined){
const _errs3 = errors;
if(!(validate152(data.target, {instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate152.errors : vErrors.concat(validate152.errors);
errors = vErrors.length;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.serverName !== undefined){
let data2 = data.serverName;
const _errs4 = errors;
if(errors === _errs4){
if(typeof data2 === "string"){
if(func1(data2) > 256){
validate150.errors = [{instancePath:instancePath+"/serverName",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data2) < 1){
validate150.errors = [{instancePath:instancePath+"/serverName",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate150.errors = [{instancePath:instancePath+"/serverName",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.revision !== undefined){
const _errs6 = errors;
if(!(validate154(data.revision, {instancePath:instancePath+"/revision",parentData:data,parentDataProperty:"revision",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
errors = vErrors.length;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.timeoutMs !== undefined){
let data4 = data.timeoutMs;
const _errs7 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
validate150.errors = [{instancePath:instancePath+"/timeoutMs",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs7){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 3600000 || isNaN(data4)){
validate150.errors = [{instancePath:instancePath+"/timeoutMs",keyword:"maximum",params:{comparison: "<=", limit: 3600000},message:"must be <= 3600000"}];
return false;
}
else {
if(data4 < 100 || isNaN(data4)){
validate150.errors = [{instancePath:instancePath+"/timeoutMs",keyword:"minimum",params:{comparison: ">=", limit: 100},message:"must be >= 100"}];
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
}
}
}
}
}
}
}
else {
validate150.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate150.errors = vErrors;
return errors === 0;
}

export const restartMcpSession: Validator<unknown> = validate156;
const schema62 = {"type":"object","additionalProperties":false,"properties":{"revision":{"$ref":"#/components/schemas/McpRevision"}}};

function validate156(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "revision")){
validate156.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.revision !== undefined){
if(!(validate154(data.revision, {instancePath:instancePath+"/revision",parentData:data,parentDataProperty:"revision",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
errors = vErrors.length;
}
}
}
}
else {
validate156.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate156.errors = vErrors;
return errors === 0;
}

export const cancelMcpOperation: Validator<unknown> = validate158;
const schema63 = {"type":"object","additionalProperties":false,"required":["requestId"],"properties":{"requestId":{"$ref":"#/components/schemas/McpRequestId"}}};
const schema64 = {"type":"string","minLength":1,"maxLength":128};

function validate159(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(func1(data) > 128){
validate159.errors = [{instancePath,keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data) < 1){
validate159.errors = [{instancePath,keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate159.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate159.errors = vErrors;
return errors === 0;
}


function validate158(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.requestId === undefined) && (missing0 = "requestId")){
validate158.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "requestId")){
validate158.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.requestId !== undefined){
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
errors = vErrors.length;
}
}
}
}
}
else {
validate158.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate158.errors = vErrors;
return errors === 0;
}

export const runMcpOperation: Validator<unknown> = validate161;
const schema65 = {"allOf":[{"type":"object","required":["operation"],"properties":{"operation":{"enum":["initialize","ping","tools/list","resources/list","resources/templates/list","prompts/list","tasks/list","resources/read","resources/subscribe","resources/unsubscribe","prompts/get","tools/call","completion/complete","logging/setLevel","tasks/get","tasks/result","tasks/cancel"]}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["initialize","ping"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation"],"properties":{"operation":{"type":"string","enum":["initialize","ping"]},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tools/list","resources/list","resources/templates/list","prompts/list","tasks/list"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation"],"properties":{"operation":{"type":"string","enum":["tools/list","resources/list","resources/templates/list","prompts/list","tasks/list"]},"cursor":{"type":"string"},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["resources/read","resources/subscribe","resources/unsubscribe"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","uri"],"properties":{"operation":{"type":"string","enum":["resources/read","resources/subscribe","resources/unsubscribe"]},"uri":{"type":"string","minLength":1,"maxLength":8192},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["prompts/get"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","name"],"properties":{"operation":{"type":"string","const":"prompts/get"},"name":{"type":"string","minLength":1},"arguments":{"type":"object","additionalProperties":{"type":"string"}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tools/call"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","name"],"properties":{"operation":{"type":"string","const":"tools/call"},"name":{"type":"string","minLength":1},"arguments":{"$ref":"#/components/schemas/JsonObject"},"task":{"type":"object","additionalProperties":false,"properties":{"ttl":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["completion/complete"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","ref","argument"],"properties":{"operation":{"type":"string","const":"completion/complete"},"ref":{"allOf":[{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/prompt","ref/resource"]}}},{"if":{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/prompt"]}}},"then":{"type":"object","additionalProperties":false,"required":["type","name"],"properties":{"type":{"type":"string","const":"ref/prompt"},"name":{"type":"string"}}}},{"if":{"type":"object","required":["type"],"properties":{"type":{"enum":["ref/resource"]}}},"then":{"type":"object","additionalProperties":false,"required":["type","uri"],"properties":{"type":{"type":"string","const":"ref/resource"},"uri":{"type":"string"}}}}]},"argument":{"type":"object","additionalProperties":false,"required":["name","value"],"properties":{"name":{"type":"string"},"value":{"type":"string"}}},"context":{"type":"object","additionalProperties":false,"properties":{"arguments":{"type":"object","additionalProperties":{"type":"string"}}}},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["logging/setLevel"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","level"],"properties":{"operation":{"type":"string","const":"logging/setLevel"},"level":{"$ref":"#/components/schemas/McpLogLevel"},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}},{"if":{"type":"object","required":["operation"],"properties":{"operation":{"enum":["tasks/get","tasks/result","tasks/cancel"]}}},"then":{"type":"object","additionalProperties":false,"required":["operation","taskId"],"properties":{"operation":{"type":"string","enum":["tasks/get","tasks/result","tasks/cancel"]},"taskId":{"type":"string","minLength":1},"requestId":{"$ref":"#/components/schemas/McpRequestId"},"correlationId":{"$ref":"#/components/schemas/CorrelationId"}}}}]};
const schema66 = {"type":"string","enum":["debug","info","notice","warning","error","critical","alert","emergency"]};

function validate175(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate175.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((((((data === "debug") || (data === "info")) || (data === "notice")) || (data === "warning")) || (data === "error")) || (data === "critical")) || (data === "alert")) || (data === "emergency"))){
validate175.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema66.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate175.errors = vErrors;
return errors === 0;
}


function validate161(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
if(errors === _errs0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.operation === undefined) && (missing0 = "operation")){
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.operation !== undefined){
let data0 = data.operation;
if(!(((((((((((((((((data0 === "initialize") || (data0 === "ping")) || (data0 === "tools/list")) || (data0 === "resources/list")) || (data0 === "resources/templates/list")) || (data0 === "prompts/list")) || (data0 === "tasks/list")) || (data0 === "resources/read")) || (data0 === "resources/subscribe")) || (data0 === "resources/unsubscribe")) || (data0 === "prompts/get")) || (data0 === "tools/call")) || (data0 === "completion/complete")) || (data0 === "logging/setLevel")) || (data0 === "tasks/get")) || (data0 === "tasks/result")) || (data0 === "tasks/cancel"))){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema65.allOf[0].properties.operation.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'"}];
return false;
}
else {
const _errs10 = errors;
for(const key0 in data){
if(!(((key0 === "operation") || (key0 === "requestId")) || (key0 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs10 === errors){
if(data.operation !== undefined){
let data2 = data.operation;
const _errs11 = errors;
if(typeof data2 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data2 === "initialize") || (data2 === "ping"))){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema65.allOf[1].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing4},message:"must have required property '"+missing4+"'"}];
return false;
}
else {
const _errs22 = errors;
for(const key1 in data){
if(!((((key1 === "operation") || (key1 === "cursor")) || (key1 === "requestId")) || (key1 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs22 === errors){
if(data.operation !== undefined){
let data6 = data.operation;
const _errs23 = errors;
if(typeof data6 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((((data6 === "tools/list") || (data6 === "resources/list")) || (data6 === "resources/templates/list")) || (data6 === "prompts/list")) || (data6 === "tasks/list"))){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema65.allOf[2].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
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
validate161.errors = [{instancePath:instancePath+"/cursor",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing6},message:"must have required property '"+missing6+"'"}];
return false;
}
else {
const _errs36 = errors;
for(const key2 in data){
if(!((((key2 === "operation") || (key2 === "uri")) || (key2 === "requestId")) || (key2 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs36 === errors){
if(data.operation !== undefined){
let data11 = data.operation;
const _errs37 = errors;
if(typeof data11 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data11 === "resources/read") || (data11 === "resources/subscribe")) || (data11 === "resources/unsubscribe"))){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema65.allOf[3].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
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
if(func1(data12) > 8192){
validate161.errors = [{instancePath:instancePath+"/uri",keyword:"maxLength",params:{limit: 8192},message:"must NOT have more than 8192 characters"}];
return false;
}
else {
if(func1(data12) < 1){
validate161.errors = [{instancePath:instancePath+"/uri",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate161.errors = [{instancePath:instancePath+"/uri",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing8},message:"must have required property '"+missing8+"'"}];
return false;
}
else {
const _errs50 = errors;
for(const key3 in data){
if(!(((((key3 === "operation") || (key3 === "name")) || (key3 === "arguments")) || (key3 === "requestId")) || (key3 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs50 === errors){
if(data.operation !== undefined){
let data16 = data.operation;
const _errs51 = errors;
if(typeof data16 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("prompts/get" !== data16){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "prompts/get"},message:"must be equal to constant"}];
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
if(func1(data17) < 1){
validate161.errors = [{instancePath:instancePath+"/name",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate161.errors = [{instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate161.errors = [{instancePath:instancePath+"/arguments/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid14 = _errs58 === errors;
if(!valid14){
break;
}
}
}
else {
validate161.errors = [{instancePath:instancePath+"/arguments",keyword:"type",params:{type: "object"},message:"must be object"}];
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing10},message:"must have required property '"+missing10+"'"}];
return false;
}
else {
const _errs69 = errors;
for(const key5 in data){
if(!((((((key5 === "operation") || (key5 === "name")) || (key5 === "arguments")) || (key5 === "task")) || (key5 === "requestId")) || (key5 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs69 === errors){
if(data.operation !== undefined){
let data23 = data.operation;
const _errs70 = errors;
if(typeof data23 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("tools/call" !== data23){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "tools/call"},message:"must be equal to constant"}];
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
if(func1(data24) < 1){
validate161.errors = [{instancePath:instancePath+"/name",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate161.errors = [{instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!(validate79(data.arguments, {instancePath:instancePath+"/arguments",parentData:data,parentDataProperty:"arguments",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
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
validate161.errors = [{instancePath:instancePath+"/task",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs77 === errors){
if(data26.ttl !== undefined){
let data27 = data26.ttl;
const _errs78 = errors;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
validate161.errors = [{instancePath:instancePath+"/task/ttl",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs78){
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
validate161.errors = [{instancePath:instancePath+"/task/ttl",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data27 < 0 || isNaN(data27)){
validate161.errors = [{instancePath:instancePath+"/task/ttl",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
}
}
else {
validate161.errors = [{instancePath:instancePath+"/task",keyword:"type",params:{type: "object"},message:"must be object"}];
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing12},message:"must have required property '"+missing12+"'"}];
return false;
}
else {
const _errs89 = errors;
for(const key7 in data){
if(!((((((key7 === "operation") || (key7 === "ref")) || (key7 === "argument")) || (key7 === "context")) || (key7 === "requestId")) || (key7 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs89 === errors){
if(data.operation !== undefined){
let data31 = data.operation;
const _errs90 = errors;
if(typeof data31 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("completion/complete" !== data31){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "completion/complete"},message:"must be equal to constant"}];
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
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"required",params:{missingProperty: missing13},message:"must have required property '"+missing13+"'"}];
return false;
}
else {
if(data32.type !== undefined){
let data33 = data32.type;
if(!((data33 === "ref/prompt") || (data33 === "ref/resource"))){
validate161.errors = [{instancePath:instancePath+"/ref/type",keyword:"enum",params:{allowedValues: schema65.allOf[6].then.properties.ref.allOf[0].properties.type.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"required",params:{missingProperty: missing15},message:"must have required property '"+missing15+"'"}];
return false;
}
else {
const _errs103 = errors;
for(const key8 in data32){
if(!((key8 === "type") || (key8 === "name"))){
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs103 === errors){
if(data32.type !== undefined){
let data35 = data32.type;
const _errs104 = errors;
if(typeof data35 !== "string"){
validate161.errors = [{instancePath:instancePath+"/ref/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("ref/prompt" !== data35){
validate161.errors = [{instancePath:instancePath+"/ref/type",keyword:"const",params:{allowedValue: "ref/prompt"},message:"must be equal to constant"}];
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
validate161.errors = [{instancePath:instancePath+"/ref/name",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"required",params:{missingProperty: missing17},message:"must have required property '"+missing17+"'"}];
return false;
}
else {
const _errs115 = errors;
for(const key9 in data32){
if(!((key9 === "type") || (key9 === "uri"))){
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs115 === errors){
if(data32.type !== undefined){
let data38 = data32.type;
const _errs116 = errors;
if(typeof data38 !== "string"){
validate161.errors = [{instancePath:instancePath+"/ref/type",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("ref/resource" !== data38){
validate161.errors = [{instancePath:instancePath+"/ref/type",keyword:"const",params:{allowedValue: "ref/resource"},message:"must be equal to constant"}];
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
validate161.errors = [{instancePath:instancePath+"/ref/uri",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate161.errors = [{instancePath:instancePath+"/ref",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath:instancePath+"/argument",keyword:"required",params:{missingProperty: missing18},message:"must have required property '"+missing18+"'"}];
return false;
}
else {
const _errs122 = errors;
for(const key10 in data40){
if(!((key10 === "name") || (key10 === "value"))){
validate161.errors = [{instancePath:instancePath+"/argument",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs122 === errors){
if(data40.name !== undefined){
const _errs123 = errors;
if(typeof data40.name !== "string"){
validate161.errors = [{instancePath:instancePath+"/argument/name",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate161.errors = [{instancePath:instancePath+"/argument/value",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate161.errors = [{instancePath:instancePath+"/argument",keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = [{instancePath:instancePath+"/context",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties"}];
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
validate161.errors = [{instancePath:instancePath+"/context/arguments/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid32 = _errs133 === errors;
if(!valid32){
break;
}
}
}
else {
validate161.errors = [{instancePath:instancePath+"/context/arguments",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
}
}
}
else {
validate161.errors = [{instancePath:instancePath+"/context",keyword:"type",params:{type: "object"},message:"must be object"}];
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing20},message:"must have required property '"+missing20+"'"}];
return false;
}
else {
const _errs144 = errors;
for(const key13 in data){
if(!((((key13 === "operation") || (key13 === "level")) || (key13 === "requestId")) || (key13 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs144 === errors){
if(data.operation !== undefined){
let data49 = data.operation;
const _errs145 = errors;
if(typeof data49 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if("logging/setLevel" !== data49){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"const",params:{allowedValue: "logging/setLevel"},message:"must be equal to constant"}];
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
if(!(validate175(data.level, {instancePath:instancePath+"/level",parentData:data,parentDataProperty:"level",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate175.errors : vErrors.concat(validate175.errors);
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = [{instancePath,keyword:"required",params:{missingProperty: missing22},message:"must have required property '"+missing22+"'"}];
return false;
}
else {
const _errs157 = errors;
for(const key14 in data){
if(!((((key14 === "operation") || (key14 === "taskId")) || (key14 === "requestId")) || (key14 === "correlationId"))){
validate161.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs157 === errors){
if(data.operation !== undefined){
let data54 = data.operation;
const _errs158 = errors;
if(typeof data54 !== "string"){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data54 === "tasks/get") || (data54 === "tasks/result")) || (data54 === "tasks/cancel"))){
validate161.errors = [{instancePath:instancePath+"/operation",keyword:"enum",params:{allowedValues: schema65.allOf[8].then.properties.operation.enum},message:"must be equal to one of the allowed values"}];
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
if(func1(data55) < 1){
validate161.errors = [{instancePath:instancePath+"/taskId",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
else {
validate161.errors = [{instancePath:instancePath+"/taskId",keyword:"type",params:{type: "string"},message:"must be string"}];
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
if(!(validate159(data.requestId, {instancePath:instancePath+"/requestId",parentData:data,parentDataProperty:"requestId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate159.errors : vErrors.concat(validate159.errors);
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
if(!(validate87(data.correlationId, {instancePath:instancePath+"/correlationId",parentData:data,parentDataProperty:"correlationId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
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
validate161.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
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
validate161.errors = vErrors;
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
validate161.errors = vErrors;
return errors === 0;
}

export const answerMcpQuestion: Validator<unknown> = validate181;
const schema67 = {"type":"object","additionalProperties":false,"required":["questionId","action"],"properties":{"questionId":{"type":"string","minLength":1,"maxLength":128},"action":{"type":"string","enum":["accept","decline","cancel"]},"content":{"$ref":"#/components/schemas/JsonObject"}}};

function validate181(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.questionId === undefined) && (missing0 = "questionId")) || ((data.action === undefined) && (missing0 = "action"))){
validate181.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(((key0 === "questionId") || (key0 === "action")) || (key0 === "content"))){
validate181.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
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
validate181.errors = [{instancePath:instancePath+"/questionId",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate181.errors = [{instancePath:instancePath+"/questionId",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate181.errors = [{instancePath:instancePath+"/questionId",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate181.errors = [{instancePath:instancePath+"/action",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data1 === "accept") || (data1 === "decline")) || (data1 === "cancel"))){
validate181.errors = [{instancePath:instancePath+"/action",keyword:"enum",params:{allowedValues: schema67.properties.action.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.content !== undefined){
const _errs6 = errors;
if(!(validate79(data.content, {instancePath:instancePath+"/content",parentData:data,parentDataProperty:"content",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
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
validate181.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate181.errors = vErrors;
return errors === 0;
}

export const launchInspector: Validator<unknown> = validate183;
const schema68 = {"type":"object","additionalProperties":false,"properties":{"sessionId":{"$ref":"#/components/schemas/McpSessionId"}}};
const schema69 = {"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"};
const pattern13 = new RegExp("^mcp_[0-9a-z]{1,32}$", "u");

function validate184(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern13.test(data)){
validate184.errors = [{instancePath,keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate184.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate184.errors = vErrors;
return errors === 0;
}


function validate183(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "sessionId")){
validate183.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.sessionId !== undefined){
if(!(validate184(data.sessionId, {instancePath:instancePath+"/sessionId",parentData:data,parentDataProperty:"sessionId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate184.errors : vErrors.concat(validate184.errors);
errors = vErrors.length;
}
}
}
}
else {
validate183.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate183.errors = vErrors;
return errors === 0;
}

export const replayCapture: Validator<unknown> = validate186;
const schema70 = {"type":"object","additionalProperties":false,"properties":{"epoch":{"type":"string","enum":["captured","newest"]},"stream":{"type":"boolean"}}};

function validate186(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "epoch") || (key0 === "stream"))){
validate186.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.epoch !== undefined){
let data0 = data.epoch;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate186.errors = [{instancePath:instancePath+"/epoch",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data0 === "captured") || (data0 === "newest"))){
validate186.errors = [{instancePath:instancePath+"/epoch",keyword:"enum",params:{allowedValues: schema70.properties.epoch.enum},message:"must be equal to one of the allowed values"}];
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
validate186.errors = [{instancePath:instancePath+"/stream",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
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
validate186.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate186.errors = vErrors;
return errors === 0;
}

export const startEvalRun: Validator<unknown> = validate187;
const schema71 = {"type":"object","additionalProperties":false,"properties":{"caseIds":{"$ref":"#/components/schemas/EvalSelector"},"agents":{"$ref":"#/components/schemas/EvalSelector"},"versions":{"$ref":"#/components/schemas/EvalSelector"},"samples":{"type":"integer","minimum":1,"maximum":100},"grade":{"type":"boolean"},"rerun":{"type":"boolean"},"concurrency":{"type":"integer","minimum":1,"maximum":64},"maxCostUsd":{"type":"number","exclusiveMinimum":0}}};
const schema72 = {"type":"array","minItems":1,"maxItems":1000,"items":{"$ref":"#/components/schemas/EvalName"}};
const schema73 = {"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""};
const pattern14 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$", "u");

function validate189(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(typeof data === "string"){
if(!pattern14.test(data)){
validate189.errors = [{instancePath,keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"+"\""}];
return false;
}
}
else {
validate189.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
validate189.errors = vErrors;
return errors === 0;
}


function validate188(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(Array.isArray(data)){
if(data.length > 1000){
validate188.errors = [{instancePath,keyword:"maxItems",params:{limit: 1000},message:"must NOT have more than 1000 items"}];
return false;
}
else {
if(data.length < 1){
validate188.errors = [{instancePath,keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"}];
return false;
}
else {
var valid0 = true;
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
const _errs1 = errors;
if(!(validate189(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate189.errors : vErrors.concat(validate189.errors);
errors = vErrors.length;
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
validate188.errors = [{instancePath,keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
validate188.errors = vErrors;
return errors === 0;
}


function validate187(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!((((((((key0 === "caseIds") || (key0 === "agents")) || (key0 === "versions")) || (key0 === "samples")) || (key0 === "grade")) || (key0 === "rerun")) || (key0 === "concurrency")) || (key0 === "maxCostUsd"))){
validate187.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.caseIds !== undefined){
const _errs2 = errors;
if(!(validate188(data.caseIds, {instancePath:instancePath+"/caseIds",parentData:data,parentDataProperty:"caseIds",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate188.errors : vErrors.concat(validate188.errors);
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
if(!(validate188(data.agents, {instancePath:instancePath+"/agents",parentData:data,parentDataProperty:"agents",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate188.errors : vErrors.concat(validate188.errors);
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
if(!(validate188(data.versions, {instancePath:instancePath+"/versions",parentData:data,parentDataProperty:"versions",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate188.errors : vErrors.concat(validate188.errors);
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
validate187.errors = [{instancePath:instancePath+"/samples",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs5){
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
validate187.errors = [{instancePath:instancePath+"/samples",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100"}];
return false;
}
else {
if(data3 < 1 || isNaN(data3)){
validate187.errors = [{instancePath:instancePath+"/samples",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
validate187.errors = [{instancePath:instancePath+"/grade",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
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
validate187.errors = [{instancePath:instancePath+"/rerun",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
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
validate187.errors = [{instancePath:instancePath+"/concurrency",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs11){
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 64 || isNaN(data6)){
validate187.errors = [{instancePath:instancePath+"/concurrency",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"}];
return false;
}
else {
if(data6 < 1 || isNaN(data6)){
validate187.errors = [{instancePath:instancePath+"/concurrency",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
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
validate187.errors = [{instancePath:instancePath+"/maxCostUsd",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"}];
return false;
}
}
else {
validate187.errors = [{instancePath:instancePath+"/maxCostUsd",keyword:"type",params:{type: "number"},message:"must be number"}];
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
validate187.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate187.errors = vErrors;
return errors === 0;
}

export const gradeEvalRun: Validator<unknown> = validate194;
const schema74 = {"type":"object","additionalProperties":false,"properties":{"rerun":{"type":"boolean"}}};

function validate194(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "rerun")){
validate194.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.rerun !== undefined){
if(typeof data.rerun !== "boolean"){
validate194.errors = [{instancePath:instancePath+"/rerun",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
}
}
}
else {
validate194.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate194.errors = vErrors;
return errors === 0;
}

export const openApp: Validator<unknown> = validate195;
const schema75 = {"type":"object","additionalProperties":false,"required":["host"],"properties":{"toolName":{"type":"string","minLength":1,"maxLength":512},"resourceUri":{"type":"string","pattern":"^ui://","maxLength":2048},"input":{"$ref":"#/components/schemas/JsonObject"},"result":{"$ref":"#/components/schemas/JsonObject"},"onlyIfReadOnly":{"type":"boolean"},"host":{"$ref":"#/components/schemas/AppHostContext"}},"if":{"properties":{"resourceUri":{}},"required":["resourceUri"]},"else":{"properties":{"toolName":{}},"required":["toolName"]}};
const pattern15 = new RegExp("^ui://", "u");
const schema76 = {"type":"object","additionalProperties":false,"properties":{"theme":{"type":"string","enum":["light","dark"]},"locale":{"type":"string","maxLength":64},"timeZone":{"type":"string","maxLength":64},"displayMode":{"$ref":"#/components/schemas/AppDisplayMode"},"availableDisplayModes":{"type":"array","maxItems":3,"items":{"$ref":"#/components/schemas/AppDisplayMode"}},"containerDimensions":{"type":"object","additionalProperties":false,"properties":{"width":{"type":"number","minimum":0},"maxWidth":{"type":"number","minimum":0},"height":{"type":"number","minimum":0},"maxHeight":{"type":"number","minimum":0}}},"styles":{"type":"object","additionalProperties":false,"properties":{"variables":{"type":"object","additionalProperties":{"type":"string"}}}}}};
const schema77 = {"type":"string","enum":["inline","fullscreen","pip"]};

function validate199(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate199.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data === "inline") || (data === "fullscreen")) || (data === "pip"))){
validate199.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema77.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate199.errors = vErrors;
return errors === 0;
}


function validate198(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
const _errs1 = errors;
for(const key0 in data){
if(!(((((((key0 === "theme") || (key0 === "locale")) || (key0 === "timeZone")) || (key0 === "displayMode")) || (key0 === "availableDisplayModes")) || (key0 === "containerDimensions")) || (key0 === "styles"))){
validate198.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.theme !== undefined){
let data0 = data.theme;
const _errs2 = errors;
if(typeof data0 !== "string"){
validate198.errors = [{instancePath:instancePath+"/theme",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((data0 === "light") || (data0 === "dark"))){
validate198.errors = [{instancePath:instancePath+"/theme",keyword:"enum",params:{allowedValues: schema76.properties.theme.enum},message:"must be equal to one of the allowed values"}];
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
validate198.errors = [{instancePath:instancePath+"/locale",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate198.errors = [{instancePath:instancePath+"/locale",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate198.errors = [{instancePath:instancePath+"/timeZone",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate198.errors = [{instancePath:instancePath+"/timeZone",keyword:"type",params:{type: "string"},message:"must be string"}];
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
const _errs8 = errors;
if(!(validate199(data.displayMode, {instancePath:instancePath+"/displayMode",parentData:data,parentDataProperty:"displayMode",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
errors = vErrors.length;
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.availableDisplayModes !== undefined){
let data4 = data.availableDisplayModes;
const _errs9 = errors;
if(errors === _errs9){
if(Array.isArray(data4)){
if(data4.length > 3){
validate198.errors = [{instancePath:instancePath+"/availableDisplayModes",keyword:"maxItems",params:{limit: 3},message:"must NOT have more than 3 items"}];
return false;
}
else {
var valid1 = true;
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
const _errs11 = errors;
if(!(validate199(data4[i0], {instancePath:instancePath+"/availableDisplayModes/" + i0,parentData:data4,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
errors = vErrors.length;
}
var valid1 = _errs11 === errors;
if(!valid1){
break;
}
}
}
}
else {
validate198.errors = [{instancePath:instancePath+"/availableDisplayModes",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs9 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.containerDimensions !== undefined){
let data6 = data.containerDimensions;
const _errs12 = errors;
if(errors === _errs12){
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
const _errs14 = errors;
for(const key1 in data6){
if(!((((key1 === "width") || (key1 === "maxWidth")) || (key1 === "height")) || (key1 === "maxHeight"))){
validate198.errors = [{instancePath:instancePath+"/containerDimensions",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs14 === errors){
if(data6.width !== undefined){
let data7 = data6.width;
const _errs15 = errors;
if(errors === _errs15){
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
validate198.errors = [{instancePath:instancePath+"/containerDimensions/width",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate198.errors = [{instancePath:instancePath+"/containerDimensions/width",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid2 = _errs15 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data6.maxWidth !== undefined){
let data8 = data6.maxWidth;
const _errs17 = errors;
if(errors === _errs17){
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 < 0 || isNaN(data8)){
validate198.errors = [{instancePath:instancePath+"/containerDimensions/maxWidth",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate198.errors = [{instancePath:instancePath+"/containerDimensions/maxWidth",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid2 = _errs17 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data6.height !== undefined){
let data9 = data6.height;
const _errs19 = errors;
if(errors === _errs19){
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 < 0 || isNaN(data9)){
validate198.errors = [{instancePath:instancePath+"/containerDimensions/height",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate198.errors = [{instancePath:instancePath+"/containerDimensions/height",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid2 = _errs19 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data6.maxHeight !== undefined){
let data10 = data6.maxHeight;
const _errs21 = errors;
if(errors === _errs21){
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 < 0 || isNaN(data10)){
validate198.errors = [{instancePath:instancePath+"/containerDimensions/maxHeight",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
else {
validate198.errors = [{instancePath:instancePath+"/containerDimensions/maxHeight",keyword:"type",params:{type: "number"},message:"must be number"}];
return false;
}
}
var valid2 = _errs21 === errors;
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
validate198.errors = [{instancePath:instancePath+"/containerDimensions",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs12 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.styles !== undefined){
let data11 = data.styles;
const _errs23 = errors;
if(errors === _errs23){
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
const _errs25 = errors;
for(const key2 in data11){
if(!(key2 === "variables")){
validate198.errors = [{instancePath:instancePath+"/styles",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs25 === errors){
if(data11.variables !== undefined){
let data12 = data11.variables;
const _errs26 = errors;
if(errors === _errs26){
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key3 in data12){
const _errs29 = errors;
if(typeof data12[key3] !== "string"){
validate198.errors = [{instancePath:instancePath+"/styles/variables/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid4 = _errs29 === errors;
if(!valid4){
break;
}
}
}
else {
validate198.errors = [{instancePath:instancePath+"/styles/variables",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
}
}
}
else {
validate198.errors = [{instancePath:instancePath+"/styles",keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
var valid0 = _errs23 === errors;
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
validate198.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate198.errors = vErrors;
return errors === 0;
}


function validate195(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid0 = true;
const _errs2 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.resourceUri === undefined) && (missing0 = "resourceUri")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
var _valid0 = _errs2 === errors;
errors = _errs1;
if(vErrors !== null){
if(_errs1){
vErrors.length = _errs1;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs3 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.toolName === undefined) && (missing1 = "toolName")){
validate195.errors = [{instancePath,keyword:"required",params:{missingProperty: missing1},message:"must have required property '"+missing1+"'"}];
return false;
}
}
var _valid0 = _errs3 === errors;
valid0 = _valid0;
}
if(!valid0){
const err1 = {instancePath,keyword:"if",params:{failingKeyword: "else"},message:"must match \"else\" schema"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
validate195.errors = vErrors;
return false;
}
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.host === undefined) && (missing2 = "host")){
validate195.errors = [{instancePath,keyword:"required",params:{missingProperty: missing2},message:"must have required property '"+missing2+"'"}];
return false;
}
else {
const _errs4 = errors;
for(const key0 in data){
if(!((((((key0 === "toolName") || (key0 === "resourceUri")) || (key0 === "input")) || (key0 === "result")) || (key0 === "onlyIfReadOnly")) || (key0 === "host"))){
validate195.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs4 === errors){
if(data.toolName !== undefined){
let data0 = data.toolName;
const _errs5 = errors;
if(errors === _errs5){
if(typeof data0 === "string"){
if(func1(data0) > 512){
validate195.errors = [{instancePath:instancePath+"/toolName",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate195.errors = [{instancePath:instancePath+"/toolName",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate195.errors = [{instancePath:instancePath+"/toolName",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid1 = _errs5 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.resourceUri !== undefined){
let data1 = data.resourceUri;
const _errs7 = errors;
if(errors === _errs7){
if(typeof data1 === "string"){
if(func1(data1) > 2048){
validate195.errors = [{instancePath:instancePath+"/resourceUri",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters"}];
return false;
}
else {
if(!pattern15.test(data1)){
validate195.errors = [{instancePath:instancePath+"/resourceUri",keyword:"pattern",params:{pattern: "^ui://"},message:"must match pattern \""+"^ui://"+"\""}];
return false;
}
}
}
else {
validate195.errors = [{instancePath:instancePath+"/resourceUri",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid1 = _errs7 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.input !== undefined){
const _errs9 = errors;
if(!(validate79(data.input, {instancePath:instancePath+"/input",parentData:data,parentDataProperty:"input",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid1 = _errs9 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.result !== undefined){
const _errs10 = errors;
if(!(validate79(data.result, {instancePath:instancePath+"/result",parentData:data,parentDataProperty:"result",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
var valid1 = _errs10 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.onlyIfReadOnly !== undefined){
const _errs11 = errors;
if(typeof data.onlyIfReadOnly !== "boolean"){
validate195.errors = [{instancePath:instancePath+"/onlyIfReadOnly",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.host !== undefined){
const _errs13 = errors;
if(!(validate198(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate198.errors : vErrors.concat(validate198.errors);
errors = vErrors.length;
}
var valid1 = _errs13 === errors;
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
}
}
else {
validate195.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate195.errors = vErrors;
return errors === 0;
}

export const openWebApp: Validator<unknown> = validate203;
const schema78 = {"type":"object","additionalProperties":false,"required":["host"],"properties":{"target":{"type":"string","maxLength":64},"onlyIfReadOnly":{"type":"boolean"},"approvedEpochId":{"$ref":"#/components/schemas/EpochId"},"host":{"$ref":"#/components/schemas/AppHostContext"}}};

function validate203(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.host === undefined) && (missing0 = "host")){
validate203.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((((key0 === "target") || (key0 === "onlyIfReadOnly")) || (key0 === "approvedEpochId")) || (key0 === "host"))){
validate203.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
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
validate203.errors = [{instancePath:instancePath+"/target",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate203.errors = [{instancePath:instancePath+"/target",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate203.errors = [{instancePath:instancePath+"/onlyIfReadOnly",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.approvedEpochId !== undefined){
const _errs6 = errors;
if(!(validate89(data.approvedEpochId, {instancePath:instancePath+"/approvedEpochId",parentData:data,parentDataProperty:"approvedEpochId",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
errors = vErrors.length;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.host !== undefined){
const _errs7 = errors;
if(!(validate198(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate198.errors : vErrors.concat(validate198.errors);
errors = vErrors.length;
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
}
else {
validate203.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate203.errors = vErrors;
return errors === 0;
}

export const sendAppMessage: Validator<unknown> = validate206;
const schema79 = {"type":"object","additionalProperties":false,"required":["message"],"properties":{"message":{"$ref":"#/components/schemas/JsonObject"}}};

function validate206(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.message === undefined) && (missing0 = "message")){
validate206.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "message")){
validate206.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.message !== undefined){
if(!(validate79(data.message, {instancePath:instancePath+"/message",parentData:data,parentDataProperty:"message",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate79.errors : vErrors.concat(validate79.errors);
errors = vErrors.length;
}
}
}
}
}
else {
validate206.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate206.errors = vErrors;
return errors === 0;
}

export const setAppHostContext: Validator<unknown> = validate208;
const schema80 = {"type":"object","additionalProperties":false,"required":["host"],"properties":{"host":{"$ref":"#/components/schemas/AppHostContext"}}};

function validate208(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.host === undefined) && (missing0 = "host")){
validate208.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(key0 === "host")){
validate208.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.host !== undefined){
if(!(validate198(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate198.errors : vErrors.concat(validate198.errors);
errors = vErrors.length;
}
}
}
}
}
else {
validate208.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate208.errors = vErrors;
return errors === 0;
}

export const decideAppChallenge: Validator<unknown> = validate210;
const schema81 = {"type":"object","additionalProperties":false,"required":["challengeId","approved"],"properties":{"challengeId":{"type":"string","maxLength":64},"approved":{"type":"boolean"}}};

function validate210(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.challengeId === undefined) && (missing0 = "challengeId")) || ((data.approved === undefined) && (missing0 = "approved"))){
validate210.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!((key0 === "challengeId") || (key0 === "approved"))){
validate210.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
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
validate210.errors = [{instancePath:instancePath+"/challengeId",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
}
else {
validate210.errors = [{instancePath:instancePath+"/challengeId",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate210.errors = [{instancePath:instancePath+"/approved",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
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
validate210.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate210.errors = vErrors;
return errors === 0;
}

