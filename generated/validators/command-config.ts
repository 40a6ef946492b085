// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { CommandConfig } from '../types.ts';
import type { Validator } from '../validator.ts';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const validateCommandConfig: Validator<CommandConfig> = validate21;
const schema32 = {"x-validator":"all-errors","type":"object","additionalProperties":false,"properties":{"description":{"type":"string"},"aliases":{"type":"array","items":{"$ref":"#/components/schemas/CliWord"}},"positionals":{"type":"array","items":{"type":"string"}},"inputSchema":{"$ref":"#/components/schemas/JsonObject"},"inputJsonSchema":{"$ref":"#/components/schemas/JsonObject"},"resultSchema":{"$ref":"#/components/schemas/JsonObject"},"exitCode":{"type":"string","const":"result"},"render":{"$ref":"#/components/schemas/RenderOptions"}}};
const schema33 = {"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9_-]*$","maxLength":64};
const schema34 = {"type":"object","additionalProperties":true};
const schema37 = {"type":"object","additionalProperties":false,"properties":{"maxElapsedMs":{"type":"integer","minimum":1,"maximum":86400000}}};
const func1 = codePoints;
const pattern4 = new RegExp("^[A-Za-z0-9][A-Za-z0-9_-]*$", "u");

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
if(!((((((((key0 === "description") || (key0 === "aliases")) || (key0 === "positionals")) || (key0 === "inputSchema")) || (key0 === "inputJsonSchema")) || (key0 === "resultSchema")) || (key0 === "exitCode")) || (key0 === "render"))){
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
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err1 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.aliases !== undefined){
let data1 = data.aliases;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func1(data2) > 64){
const err2 = {instancePath:instancePath+"/aliases/" + i0,schemaPath:"#/components/schemas/CliWord/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!pattern4.test(data2)){
const err3 = {instancePath:instancePath+"/aliases/" + i0,schemaPath:"#/components/schemas/CliWord/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9_-]*$"+"\""};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/aliases/" + i0,schemaPath:"#/components/schemas/CliWord/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath:instancePath+"/aliases",schemaPath:"#/properties/aliases/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.positionals !== undefined){
let data3 = data.positionals;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
if(typeof data3[i1] !== "string"){
const err6 = {instancePath:instancePath+"/positionals/" + i1,schemaPath:"#/properties/positionals/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/positionals",schemaPath:"#/properties/positionals/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.inputSchema !== undefined){
let data5 = data.inputSchema;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
}
else {
const err8 = {instancePath:instancePath+"/inputSchema",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.inputJsonSchema !== undefined){
let data6 = data.inputJsonSchema;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
}
else {
const err9 = {instancePath:instancePath+"/inputJsonSchema",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.resultSchema !== undefined){
let data7 = data.resultSchema;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
}
else {
const err10 = {instancePath:instancePath+"/resultSchema",schemaPath:"#/components/schemas/JsonObject/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.exitCode !== undefined){
let data8 = data.exitCode;
if(typeof data8 !== "string"){
const err11 = {instancePath:instancePath+"/exitCode",schemaPath:"#/properties/exitCode/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if("result" !== data8){
const err12 = {instancePath:instancePath+"/exitCode",schemaPath:"#/properties/exitCode/const",keyword:"const",params:{allowedValue: "result"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.render !== undefined){
let data9 = data.render;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 in data9){
if(!(key1 === "maxElapsedMs")){
const err13 = {instancePath:instancePath+"/render",schemaPath:"#/components/schemas/RenderOptions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data9.maxElapsedMs !== undefined){
let data10 = data9.maxElapsedMs;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err14 = {instancePath:instancePath+"/render/maxElapsedMs",schemaPath:"#/components/schemas/RenderOptions/properties/maxElapsedMs/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 86400000 || isNaN(data10)){
const err15 = {instancePath:instancePath+"/render/maxElapsedMs",schemaPath:"#/components/schemas/RenderOptions/properties/maxElapsedMs/maximum",keyword:"maximum",params:{comparison: "<=", limit: 86400000},message:"must be <= 86400000"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err16 = {instancePath:instancePath+"/render/maxElapsedMs",schemaPath:"#/components/schemas/RenderOptions/properties/maxElapsedMs/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
}
else {
const err17 = {instancePath:instancePath+"/render",schemaPath:"#/components/schemas/RenderOptions/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}
validate21.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

