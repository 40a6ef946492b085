// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { ToolConfig } from '../types.ts';
import type { Validator } from '../validator.ts';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const validateToolConfig: Validator<ToolConfig> = validate21;
const schema32 = {"x-validator":"all-errors","type":"object","additionalProperties":false,"properties":{"title":{"type":"string"},"description":{"type":"string"},"annotations":{"$ref":"#/components/schemas/ToolAnnotations"},"inputSchema":{"$ref":"#/components/schemas/JsonObject"},"inputJsonSchema":{"$ref":"#/components/schemas/JsonObject"},"resultSchema":{"$ref":"#/components/schemas/JsonObject"},"app":{"type":"string","minLength":1},"exitCode":{"type":"string","const":"result"},"execution":{"$ref":"#/components/schemas/ToolExecution"},"render":{"$ref":"#/components/schemas/RenderOptions"}}};
const schema33 = {"type":"object","properties":{"title":{"type":"string"},"readOnlyHint":{"type":"boolean"},"destructiveHint":{"type":"boolean"},"idempotentHint":{"type":"boolean"},"openWorldHint":{"type":"boolean"}}};
const schema34 = {"type":"object","additionalProperties":true};
const schema37 = {"type":"object","additionalProperties":false,"properties":{"taskSupport":{"type":"string","enum":["forbidden","optional","required"]}}};
const schema38 = {"type":"object","additionalProperties":false,"properties":{"maxElapsedMs":{"type":"integer","minimum":1,"maximum":86400000}}};
const func1 = Object.prototype.hasOwnProperty;
const func2 = codePoints;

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
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func1.call(schema32.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.title !== undefined){
if(typeof data.title !== "string"){
const err1 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err2 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.annotations !== undefined){
let data2 = data.annotations;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.title !== undefined){
if(typeof data2.title !== "string"){
const err3 = {instancePath:instancePath+"/annotations/title",schemaPath:"#/components/schemas/ToolAnnotations/properties/title/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data2.readOnlyHint !== undefined){
if(typeof data2.readOnlyHint !== "boolean"){
const err4 = {instancePath:instancePath+"/annotations/readOnlyHint",schemaPath:"#/components/schemas/ToolAnnotations/properties/readOnlyHint/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data2.destructiveHint !== undefined){
if(typeof data2.destructiveHint !== "boolean"){
const err5 = {instancePath:instancePath+"/annotations/destructiveHint",schemaPath:"#/components/schemas/ToolAnnotations/properties/destructiveHint/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data2.idempotentHint !== undefined){
if(typeof data2.idempotentHint !== "boolean"){
const err6 = {instancePath:instancePath+"/annotations/idempotentHint",schemaPath:"#/components/schemas/ToolAnnotations/properties/idempotentHint/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data2.openWorldHint !== undefined){
if(typeof data2.openWorldHint !== "boolean"){
const err7 = {instancePath:instancePath+"/annotations/openWorldHint",schemaPath:"#/components/schemas/ToolAnnotations/properties/openWorldHint/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath:instancePath+"/annotations",schemaPath:"#/components/schemas/ToolAnnotations/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.inputSchema !== undefined){
let data8 = data.inputSchema;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
}
else {
const err9 = {instancePath:instancePath+"/inputSchema",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.inputJsonSchema !== undefined){
let data9 = data.inputJsonSchema;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
}
else {
const err10 = {instancePath:instancePath+"/inputJsonSchema",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.resultSchema !== undefined){
let data10 = data.resultSchema;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
}
else {
const err11 = {instancePath:instancePath+"/resultSchema",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.app !== undefined){
let data11 = data.app;
if(typeof data11 === "string"){
if(func2(data11) < 1){
const err12 = {instancePath:instancePath+"/app",schemaPath:"#/properties/app/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/app",schemaPath:"#/properties/app/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.exitCode !== undefined){
let data12 = data.exitCode;
if(typeof data12 !== "string"){
const err14 = {instancePath:instancePath+"/exitCode",schemaPath:"#/properties/exitCode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if("result" !== data12){
const err15 = {instancePath:instancePath+"/exitCode",schemaPath:"#/properties/exitCode/const",keyword:"const",params:{allowedValue: "result"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.execution !== undefined){
let data13 = data.execution;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
for(const key1 in data13){
if(!(key1 === "taskSupport")){
const err16 = {instancePath:instancePath+"/execution",schemaPath:"#/components/schemas/ToolExecution/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data13.taskSupport !== undefined){
let data14 = data13.taskSupport;
if(typeof data14 !== "string"){
const err17 = {instancePath:instancePath+"/execution/taskSupport",schemaPath:"#/components/schemas/ToolExecution/properties/taskSupport/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(!(((data14 === "forbidden") || (data14 === "optional")) || (data14 === "required"))){
const err18 = {instancePath:instancePath+"/execution/taskSupport",schemaPath:"#/components/schemas/ToolExecution/properties/taskSupport/enum",keyword:"enum",params:{allowedValues: schema37.properties.taskSupport.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/execution",schemaPath:"#/components/schemas/ToolExecution/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.render !== undefined){
let data15 = data.render;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key2 in data15){
if(!(key2 === "maxElapsedMs")){
const err20 = {instancePath:instancePath+"/render",schemaPath:"#/components/schemas/RenderOptions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data15.maxElapsedMs !== undefined){
let data16 = data15.maxElapsedMs;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err21 = {instancePath:instancePath+"/render/maxElapsedMs",schemaPath:"#/components/schemas/RenderOptions/properties/maxElapsedMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 86400000 || isNaN(data16)){
const err22 = {instancePath:instancePath+"/render/maxElapsedMs",schemaPath:"#/components/schemas/RenderOptions/properties/maxElapsedMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400000},message:"must be <= 86400000"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data16 < 1 || isNaN(data16)){
const err23 = {instancePath:instancePath+"/render/maxElapsedMs",schemaPath:"#/components/schemas/RenderOptions/properties/maxElapsedMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
}
else {
const err24 = {instancePath:instancePath+"/render",schemaPath:"#/components/schemas/RenderOptions/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
else {
const err25 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}
validate21.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

