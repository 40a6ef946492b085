// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
"use strict";
export const body: Validator<unknown> = validate1;
const schema1 = {"type":"object","additionalProperties":false,"required":["root","routeId"],"properties":{"root":{"$ref":"#/components/schemas/Root"},"plugin":{"$ref":"#/components/schemas/PluginChoice"},"targets":{"$ref":"#/components/schemas/TargetChoice"},"artifact":{"$ref":"#/components/schemas/ArtifactChoice"},"routeId":{"type":"string"},"workspace":{"type":"string","x-takes":"path"},"input":{"type":"string"},"inputFile":{"type":"string","x-takes":"path"},"fixture":{"type":"string"},"state":{"type":"string"},"answer":{"type":"array","items":{"type":"string"}},"surface":{"type":"string","enum":["mcp","cli","event","script","unit-render"]},"host":{"$ref":"#/components/schemas/Host"},"together":{"type":"boolean"},"args":{"type":"array","items":{"type":"string"}}}};
const func0 = Object.prototype.hasOwnProperty;
const schema2 = {"type":"string","x-takes":"path"};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate2.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
validate2.errors = vErrors;
return errors === 0;
}

const schema3 = {"type":"string"};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate4.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
validate4.errors = vErrors;
return errors === 0;
}

const schema4 = {"type":"array","items":{"$ref":"#/components/schemas/Target"}};
const schema5 = {"type":"string","enum":["claude","codex","cursor","portable"]};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate7.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data === "claude") || (data === "codex")) || (data === "cursor")) || (data === "portable"))){
validate7.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema5.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate7.errors = vErrors;
return errors === 0;
}


function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(Array.isArray(data)){
var valid0 = true;
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
const _errs1 = errors;
if(!(validate7(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate7.errors : vErrors.concat(validate7.errors);
errors = vErrors.length;
}
var valid0 = _errs1 === errors;
if(!valid0){
break;
}
}
}
else {
validate6.errors = [{instancePath,keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
validate6.errors = vErrors;
return errors === 0;
}

const schema6 = {"type":"string","x-takes":"path"};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate10.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
validate10.errors = vErrors;
return errors === 0;
}

const schema7 = {"type":"string","enum":["claude","codex","cursor"]};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
validate12.errors = [{instancePath,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data === "claude") || (data === "codex")) || (data === "cursor"))){
validate12.errors = [{instancePath,keyword:"enum",params:{allowedValues: schema7.enum},message:"must be equal to one of the allowed values"}];
return false;
}
validate12.errors = vErrors;
return errors === 0;
}


function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.root === undefined) && (missing0 = "root")) || ((data.routeId === undefined) && (missing0 = "routeId"))){
validate1.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
const _errs1 = errors;
for(const key0 in data){
if(!(func0.call(schema1.properties, key0))){
validate1.errors = [{instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"}];
return false;
break;
}
}
if(_errs1 === errors){
if(data.root !== undefined){
const _errs2 = errors;
if(!(validate2(data.root, {instancePath:instancePath+"/root",parentData:data,parentDataProperty:"root",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate2.errors : vErrors.concat(validate2.errors);
errors = vErrors.length;
}
var valid0 = _errs2 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.plugin !== undefined){
const _errs3 = errors;
if(!(validate4(data.plugin, {instancePath:instancePath+"/plugin",parentData:data,parentDataProperty:"plugin",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate4.errors : vErrors.concat(validate4.errors);
errors = vErrors.length;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.targets !== undefined){
const _errs4 = errors;
if(!(validate6(data.targets, {instancePath:instancePath+"/targets",parentData:data,parentDataProperty:"targets",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate6.errors : vErrors.concat(validate6.errors);
errors = vErrors.length;
}
var valid0 = _errs4 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.artifact !== undefined){
const _errs5 = errors;
if(!(validate10(data.artifact, {instancePath:instancePath+"/artifact",parentData:data,parentDataProperty:"artifact",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate10.errors : vErrors.concat(validate10.errors);
errors = vErrors.length;
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.routeId !== undefined){
const _errs6 = errors;
if(typeof data.routeId !== "string"){
validate1.errors = [{instancePath:instancePath+"/routeId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs6 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.workspace !== undefined){
const _errs8 = errors;
if(typeof data.workspace !== "string"){
validate1.errors = [{instancePath:instancePath+"/workspace",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs8 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.input !== undefined){
const _errs10 = errors;
if(typeof data.input !== "string"){
validate1.errors = [{instancePath:instancePath+"/input",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs10 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.inputFile !== undefined){
const _errs12 = errors;
if(typeof data.inputFile !== "string"){
validate1.errors = [{instancePath:instancePath+"/inputFile",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs12 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.fixture !== undefined){
const _errs14 = errors;
if(typeof data.fixture !== "string"){
validate1.errors = [{instancePath:instancePath+"/fixture",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs14 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.state !== undefined){
const _errs16 = errors;
if(typeof data.state !== "string"){
validate1.errors = [{instancePath:instancePath+"/state",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid0 = _errs16 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.answer !== undefined){
let data10 = data.answer;
const _errs18 = errors;
if(errors === _errs18){
if(Array.isArray(data10)){
var valid1 = true;
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
const _errs20 = errors;
if(typeof data10[i0] !== "string"){
validate1.errors = [{instancePath:instancePath+"/answer/" + i0,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid1 = _errs20 === errors;
if(!valid1){
break;
}
}
}
else {
validate1.errors = [{instancePath:instancePath+"/answer",keyword:"type",params:{type: "array"},message:"must be array"}];
return false;
}
}
var valid0 = _errs18 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.surface !== undefined){
let data12 = data.surface;
const _errs22 = errors;
if(typeof data12 !== "string"){
validate1.errors = [{instancePath:instancePath+"/surface",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((((data12 === "mcp") || (data12 === "cli")) || (data12 === "event")) || (data12 === "script")) || (data12 === "unit-render"))){
validate1.errors = [{instancePath:instancePath+"/surface",keyword:"enum",params:{allowedValues: schema1.properties.surface.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs22 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.host !== undefined){
const _errs24 = errors;
if(!(validate12(data.host, {instancePath:instancePath+"/host",parentData:data,parentDataProperty:"host",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate12.errors : vErrors.concat(validate12.errors);
errors = vErrors.length;
}
var valid0 = _errs24 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.together !== undefined){
const _errs25 = errors;
if(typeof data.together !== "boolean"){
validate1.errors = [{instancePath:instancePath+"/together",keyword:"type",params:{type: "boolean"},message:"must be boolean"}];
return false;
}
var valid0 = _errs25 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.args !== undefined){
let data15 = data.args;
const _errs27 = errors;
if(errors === _errs27){
if(Array.isArray(data15)){
var valid2 = true;
const len1 = data15.length;
for(let i1=0; i1<len1; i1++){
const _errs29 = errors;
if(typeof data15[i1] !== "string"){
validate1.errors = [{instancePath:instancePath+"/args/" + i1,keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
var valid2 = _errs29 === errors;
if(!valid2){
break;
}
}
}
else {
validate1.errors = [{instancePath:instancePath+"/args",keyword:"type",params:{type: "array"},message:"must be array"}];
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
validate1.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate1.errors = vErrors;
return errors === 0;
}

