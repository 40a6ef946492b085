// Generated from spec/ by `npm run generate`. Do not edit.
// @ts-nocheck
import type { Validator } from '../validator.ts';
function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }
"use strict";
export const streamProjectEvents_querystring: Validator<unknown> = validate53;
const schema20 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate53.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate53.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate53.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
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

export const streamProjectEvents_headers: Validator<unknown> = validate54;
const schema21 = {"type":"object","properties":{"last-event-id":{"type":"string","pattern":"^(0|[1-9][0-9]{0,14})$"}},"required":[]};
const pattern3 = new RegExp("^(0|[1-9][0-9]{0,14})$", "u");

function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data["last-event-id"] !== undefined){
let data0 = data["last-event-id"];
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern3.test(data0)){
validate54.errors = [{instancePath:instancePath+"/last-event-id",keyword:"pattern",params:{pattern: "^(0|[1-9][0-9]{0,14})$"},message:"must match pattern \""+"^(0|[1-9][0-9]{0,14})$"+"\""}];
return false;
}
}
else {
validate54.errors = [{instancePath:instancePath+"/last-event-id",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const listInvocations_querystring: Validator<unknown> = validate55;
const schema22 = {"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":200,"default":50}},"required":[]};

function validate55(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.limit === undefined){
data.limit = 50;
}
let data0 = data.limit;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate55.errors = [{instancePath:instancePath+"/limit",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 200 || isNaN(data0)){
validate55.errors = [{instancePath:instancePath+"/limit",keyword:"maximum",params:{comparison: "<=", limit: 200},message:"must be <= 200"}];
return false;
}
else {
if(data0 < 1 || isNaN(data0)){
validate55.errors = [{instancePath:instancePath+"/limit",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"}];
return false;
}
}
}
}
}
else {
validate55.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate55.errors = vErrors;
return errors === 0;
}

export const getInvocation_params: Validator<unknown> = validate56;
const schema23 = {"type":"object","properties":{"invocationId":{"type":"string","pattern":"^inv_[0-9a-z]{1,32}$"}},"required":["invocationId"]};
const pattern4 = new RegExp("^inv_[0-9a-z]{1,32}$", "u");

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.invocationId === undefined) && (missing0 = "invocationId")){
validate56.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.invocationId !== undefined){
let data0 = data.invocationId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern4.test(data0)){
validate56.errors = [{instancePath:instancePath+"/invocationId",keyword:"pattern",params:{pattern: "^inv_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^inv_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate56.errors = [{instancePath:instancePath+"/invocationId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate56.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate56.errors = vErrors;
return errors === 0;
}

export const streamInvocation_params: Validator<unknown> = validate57;
const schema24 = {"type":"object","properties":{"invocationId":{"type":"string","pattern":"^inv_[0-9a-z]{1,32}$"}},"required":["invocationId"]};

function validate57(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.invocationId === undefined) && (missing0 = "invocationId")){
validate57.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.invocationId !== undefined){
let data0 = data.invocationId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern4.test(data0)){
validate57.errors = [{instancePath:instancePath+"/invocationId",keyword:"pattern",params:{pattern: "^inv_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^inv_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate57.errors = [{instancePath:instancePath+"/invocationId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const streamInvocation_querystring: Validator<unknown> = validate58;
const schema25 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate58(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate58.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate58.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate58.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate58.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate58.errors = vErrors;
return errors === 0;
}

export const streamInvocation_headers: Validator<unknown> = validate59;
const schema26 = {"type":"object","properties":{"last-event-id":{"type":"string","pattern":"^(0|[1-9][0-9]{0,14})$"}},"required":[]};

function validate59(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data["last-event-id"] !== undefined){
let data0 = data["last-event-id"];
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern3.test(data0)){
validate59.errors = [{instancePath:instancePath+"/last-event-id",keyword:"pattern",params:{pattern: "^(0|[1-9][0-9]{0,14})$"},message:"must match pattern \""+"^(0|[1-9][0-9]{0,14})$"+"\""}];
return false;
}
}
else {
validate59.errors = [{instancePath:instancePath+"/last-event-id",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
else {
validate59.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate59.errors = vErrors;
return errors === 0;
}

export const cancelInvocation_params: Validator<unknown> = validate60;
const schema27 = {"type":"object","properties":{"invocationId":{"type":"string","pattern":"^inv_[0-9a-z]{1,32}$"}},"required":["invocationId"]};

function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.invocationId === undefined) && (missing0 = "invocationId")){
validate60.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.invocationId !== undefined){
let data0 = data.invocationId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern4.test(data0)){
validate60.errors = [{instancePath:instancePath+"/invocationId",keyword:"pattern",params:{pattern: "^inv_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^inv_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate60.errors = [{instancePath:instancePath+"/invocationId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate60.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate60.errors = vErrors;
return errors === 0;
}

export const replayTrace_querystring: Validator<unknown> = validate61;
const schema28 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate61(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate61.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate61.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate61.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate61.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate61.errors = vErrors;
return errors === 0;
}

export const streamTrace_querystring: Validator<unknown> = validate62;
const schema29 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate62(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate62.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate62.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate62.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate62.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate62.errors = vErrors;
return errors === 0;
}

export const replayLogs_querystring: Validator<unknown> = validate63;
const schema30 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate63(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate63.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate63.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate63.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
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

export const streamLogs_querystring: Validator<unknown> = validate64;
const schema31 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate64(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate64.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate64.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate64.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate64.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate64.errors = vErrors;
return errors === 0;
}

export const getEpoch_params: Validator<unknown> = validate65;
const schema32 = {"type":"object","properties":{"epochId":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"}},"required":["epochId"]};
const pattern8 = new RegExp("^ep_[0-9a-z]{1,32}$", "u");

function validate65(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.epochId === undefined) && (missing0 = "epochId")){
validate65.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.epochId !== undefined){
let data0 = data.epochId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern8.test(data0)){
validate65.errors = [{instancePath:instancePath+"/epochId",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate65.errors = [{instancePath:instancePath+"/epochId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const getEpochFile_params: Validator<unknown> = validate66;
const schema33 = {"type":"object","properties":{"epochId":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"}},"required":["epochId"]};

function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.epochId === undefined) && (missing0 = "epochId")){
validate66.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.epochId !== undefined){
let data0 = data.epochId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern8.test(data0)){
validate66.errors = [{instancePath:instancePath+"/epochId",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate66.errors = [{instancePath:instancePath+"/epochId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate66.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate66.errors = vErrors;
return errors === 0;
}

export const getEpochFile_querystring: Validator<unknown> = validate67;
const schema34 = {"type":"object","properties":{"path":{"type":"string","pattern":"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$","x-must-be":"a relative path with forward slashes and no `.` or `..` segment"}},"required":["path"]};
const pattern10 = new RegExp("^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$", "u");

function validate67(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.path === undefined) && (missing0 = "path")){
validate67.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.path !== undefined){
let data0 = data.path;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern10.test(data0)){
validate67.errors = [{instancePath:instancePath+"/path",keyword:"pattern",params:{pattern: "^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"},message:"must match pattern \""+"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$"+"\""}];
return false;
}
}
else {
validate67.errors = [{instancePath:instancePath+"/path",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate67.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate67.errors = vErrors;
return errors === 0;
}

export const diffEpochs_querystring: Validator<unknown> = validate68;
const schema35 = {"type":"object","properties":{"base":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"},"candidate":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"}},"required":["base","candidate"]};

function validate68(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.base === undefined) && (missing0 = "base")) || ((data.candidate === undefined) && (missing0 = "candidate"))){
validate68.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.base !== undefined){
let data0 = data.base;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern8.test(data0)){
validate68.errors = [{instancePath:instancePath+"/base",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate68.errors = [{instancePath:instancePath+"/base",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.candidate !== undefined){
let data1 = data.candidate;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data1 === "string"){
if(!pattern8.test(data1)){
validate68.errors = [{instancePath:instancePath+"/candidate",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate68.errors = [{instancePath:instancePath+"/candidate",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate68.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate68.errors = vErrors;
return errors === 0;
}

export const listSkills_querystring: Validator<unknown> = validate69;
const schema36 = {"type":"object","properties":{"epochId":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"},"target":{"type":"string","enum":["claude","codex","cursor","portable"]}},"required":[]};

function validate69(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.epochId !== undefined){
let data0 = data.epochId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern8.test(data0)){
validate69.errors = [{instancePath:instancePath+"/epochId",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate69.errors = [{instancePath:instancePath+"/epochId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.target !== undefined){
let data1 = data.target;
const _errs3 = errors;
if(typeof data1 !== "string"){
validate69.errors = [{instancePath:instancePath+"/target",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!((((data1 === "claude") || (data1 === "codex")) || (data1 === "cursor")) || (data1 === "portable"))){
validate69.errors = [{instancePath:instancePath+"/target",keyword:"enum",params:{allowedValues: schema36.properties.target.enum},message:"must be equal to one of the allowed values"}];
return false;
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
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

export const getSkill_params: Validator<unknown> = validate70;
const schema37 = {"type":"object","properties":{"skillId":{"type":"string","maxLength":64,"pattern":"^[a-z0-9]+(-[a-z0-9]+)*$","x-must-be":"lower-case words and digits joined by hyphens"}},"required":["skillId"]};
const func1 = codePoints;
const pattern14 = new RegExp("^[a-z0-9]+(-[a-z0-9]+)*$", "u");

function validate70(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.skillId === undefined) && (missing0 = "skillId")){
validate70.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.skillId !== undefined){
let data0 = data.skillId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 64){
validate70.errors = [{instancePath:instancePath+"/skillId",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"}];
return false;
}
else {
if(!pattern14.test(data0)){
validate70.errors = [{instancePath:instancePath+"/skillId",keyword:"pattern",params:{pattern: "^[a-z0-9]+(-[a-z0-9]+)*$"},message:"must match pattern \""+"^[a-z0-9]+(-[a-z0-9]+)*$"+"\""}];
return false;
}
}
}
else {
validate70.errors = [{instancePath:instancePath+"/skillId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate70.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate70.errors = vErrors;
return errors === 0;
}

export const getSkill_querystring: Validator<unknown> = validate71;
const schema38 = {"type":"object","properties":{"epochId":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"}},"required":[]};

function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.epochId !== undefined){
let data0 = data.epochId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern8.test(data0)){
validate71.errors = [{instancePath:instancePath+"/epochId",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate71.errors = [{instancePath:instancePath+"/epochId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
else {
validate71.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate71.errors = vErrors;
return errors === 0;
}

export const getDocument_querystring: Validator<unknown> = validate72;
const schema39 = {"type":"object","properties":{"leaf":{"type":"string","maxLength":512,"pattern":"^[a-z]+:.","x-must-be":"a leaf's key, such as `skill:review`"},"epochId":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"}},"required":["leaf"]};
const pattern16 = new RegExp("^[a-z]+:.", "u");

function validate72(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.leaf === undefined) && (missing0 = "leaf")){
validate72.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.leaf !== undefined){
let data0 = data.leaf;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 512){
validate72.errors = [{instancePath:instancePath+"/leaf",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(!pattern16.test(data0)){
validate72.errors = [{instancePath:instancePath+"/leaf",keyword:"pattern",params:{pattern: "^[a-z]+:."},message:"must match pattern \""+"^[a-z]+:."+"\""}];
return false;
}
}
}
else {
validate72.errors = [{instancePath:instancePath+"/leaf",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.epochId !== undefined){
let data1 = data.epochId;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data1 === "string"){
if(!pattern8.test(data1)){
validate72.errors = [{instancePath:instancePath+"/epochId",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate72.errors = [{instancePath:instancePath+"/epochId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate72.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate72.errors = vErrors;
return errors === 0;
}

export const getLeafSource_querystring: Validator<unknown> = validate73;
const schema40 = {"type":"object","properties":{"leaf":{"type":"string","maxLength":512,"pattern":"^[a-z]+:.","x-must-be":"a leaf's key, such as `skill:review`"},"epochId":{"type":"string","pattern":"^ep_[0-9a-z]{1,32}$"}},"required":["leaf"]};

function validate73(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.leaf === undefined) && (missing0 = "leaf")){
validate73.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.leaf !== undefined){
let data0 = data.leaf;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 512){
validate73.errors = [{instancePath:instancePath+"/leaf",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(!pattern16.test(data0)){
validate73.errors = [{instancePath:instancePath+"/leaf",keyword:"pattern",params:{pattern: "^[a-z]+:."},message:"must match pattern \""+"^[a-z]+:."+"\""}];
return false;
}
}
}
else {
validate73.errors = [{instancePath:instancePath+"/leaf",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.epochId !== undefined){
let data1 = data.epochId;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data1 === "string"){
if(!pattern8.test(data1)){
validate73.errors = [{instancePath:instancePath+"/epochId",keyword:"pattern",params:{pattern: "^ep_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^ep_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate73.errors = [{instancePath:instancePath+"/epochId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate73.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate73.errors = vErrors;
return errors === 0;
}

export const getHostSession_params: Validator<unknown> = validate74;
const schema41 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"}},"required":["sessionId"]};
const pattern20 = new RegExp("^hs_[0-9a-z]{16}$", "u");

function validate74(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate74.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern20.test(data0)){
validate74.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate74.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const deleteHostSession_params: Validator<unknown> = validate75;
const schema42 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"}},"required":["sessionId"]};

function validate75(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate75.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern20.test(data0)){
validate75.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate75.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate75.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate75.errors = vErrors;
return errors === 0;
}

export const writeHostSession_params: Validator<unknown> = validate76;
const schema43 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"}},"required":["sessionId"]};

function validate76(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate76.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern20.test(data0)){
validate76.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate76.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate76.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate76.errors = vErrors;
return errors === 0;
}

export const resizeHostSession_params: Validator<unknown> = validate77;
const schema44 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"}},"required":["sessionId"]};

function validate77(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate77.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern20.test(data0)){
validate77.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate77.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const terminateHostSession_params: Validator<unknown> = validate78;
const schema45 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"}},"required":["sessionId"]};

function validate78(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate78.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern20.test(data0)){
validate78.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate78.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate78.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate78.errors = vErrors;
return errors === 0;
}

export const restartHostSession_params: Validator<unknown> = validate79;
const schema46 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"}},"required":["sessionId"]};

function validate79(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate79.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern20.test(data0)){
validate79.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate79.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate79.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate79.errors = vErrors;
return errors === 0;
}

export const streamHostSession_params: Validator<unknown> = validate80;
const schema47 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^hs_[0-9a-z]{16}$"}},"required":["sessionId"]};

function validate80(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate80.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern20.test(data0)){
validate80.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^hs_[0-9a-z]{16}$"},message:"must match pattern \""+"^hs_[0-9a-z]{16}$"+"\""}];
return false;
}
}
else {
validate80.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate80.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate80.errors = vErrors;
return errors === 0;
}

export const tryHandshake_params: Validator<unknown> = validate81;
const schema48 = {"type":"object","properties":{"host":{"type":"string","enum":["claude","codex","cursor"]}},"required":["host"]};

function validate81(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.host === undefined) && (missing0 = "host")){
validate81.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.host !== undefined){
let data0 = data.host;
if(typeof data0 !== "string"){
validate81.errors = [{instancePath:instancePath+"/host",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
if(!(((data0 === "claude") || (data0 === "codex")) || (data0 === "cursor"))){
validate81.errors = [{instancePath:instancePath+"/host",keyword:"enum",params:{allowedValues: schema48.properties.host.enum},message:"must be equal to one of the allowed values"}];
return false;
}
}
}
}
else {
validate81.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate81.errors = vErrors;
return errors === 0;
}

export const getServerListing_params: Validator<unknown> = validate82;
const schema49 = {"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName"]};

function validate82(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.serverName === undefined) && (missing0 = "serverName")){
validate82.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.serverName !== undefined){
let data0 = data.serverName;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 256){
validate82.errors = [{instancePath:instancePath+"/serverName",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate82.errors = [{instancePath:instancePath+"/serverName",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate82.errors = [{instancePath:instancePath+"/serverName",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate82.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate82.errors = vErrors;
return errors === 0;
}

export const listServer_params: Validator<unknown> = validate83;
const schema50 = {"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName"]};

function validate83(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.serverName === undefined) && (missing0 = "serverName")){
validate83.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.serverName !== undefined){
let data0 = data.serverName;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 256){
validate83.errors = [{instancePath:instancePath+"/serverName",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate83.errors = [{instancePath:instancePath+"/serverName",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate83.errors = [{instancePath:instancePath+"/serverName",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate83.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate83.errors = vErrors;
return errors === 0;
}

export const getMcpSession_params: Validator<unknown> = validate84;
const schema51 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};
const pattern27 = new RegExp("^mcp_[0-9a-z]{1,32}$", "u");

function validate84(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate84.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate84.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate84.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate84.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate84.errors = vErrors;
return errors === 0;
}

export const closeMcpSession_params: Validator<unknown> = validate85;
const schema52 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate85(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate85.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate85.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate85.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate85.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate85.errors = vErrors;
return errors === 0;
}

export const getMcpConnection_params: Validator<unknown> = validate86;
const schema53 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate86(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate86.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate86.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate86.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate86.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate86.errors = vErrors;
return errors === 0;
}

export const getMcpCatalog_params: Validator<unknown> = validate87;
const schema54 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate87(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate87.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate87.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate87.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate87.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate87.errors = vErrors;
return errors === 0;
}

export const getMcpConfig_params: Validator<unknown> = validate88;
const schema55 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate88(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate88.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate88.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate88.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate88.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate88.errors = vErrors;
return errors === 0;
}

export const replayMcpSession_params: Validator<unknown> = validate89;
const schema56 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate89(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate89.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate89.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate89.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate89.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate89.errors = vErrors;
return errors === 0;
}

export const replayMcpSession_querystring: Validator<unknown> = validate90;
const schema57 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate90(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate90.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate90.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate90.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate90.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate90.errors = vErrors;
return errors === 0;
}

export const streamMcpSession_params: Validator<unknown> = validate91;
const schema58 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate91(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate91.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate91.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate91.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate91.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate91.errors = vErrors;
return errors === 0;
}

export const streamMcpSession_querystring: Validator<unknown> = validate92;
const schema59 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate92(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate92.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate92.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate92.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate92.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate92.errors = vErrors;
return errors === 0;
}

export const restartMcpSession_params: Validator<unknown> = validate93;
const schema60 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate93(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate93.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate93.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate93.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate93.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate93.errors = vErrors;
return errors === 0;
}

export const cancelMcpOperation_params: Validator<unknown> = validate94;
const schema61 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate94(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate94.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate94.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate94.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate94.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate94.errors = vErrors;
return errors === 0;
}

export const runMcpOperation_params: Validator<unknown> = validate95;
const schema62 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate95(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate95.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate95.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate95.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate95.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate95.errors = vErrors;
return errors === 0;
}

export const answerMcpQuestion_params: Validator<unknown> = validate96;
const schema63 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate96(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate96.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate96.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate96.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate96.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate96.errors = vErrors;
return errors === 0;
}

export const listCaptures_querystring: Validator<unknown> = validate97;
const schema64 = {"type":"object","properties":{"routeId":{"type":"string","pattern":"^[a-z]+:.+$","maxLength":512}},"required":[]};
const pattern38 = new RegExp("^[a-z]+:.+$", "u");

function validate97(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.routeId !== undefined){
let data0 = data.routeId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 512){
validate97.errors = [{instancePath:instancePath+"/routeId",keyword:"maxLength",params:{limit: 512},message:"must NOT have more than 512 characters"}];
return false;
}
else {
if(!pattern38.test(data0)){
validate97.errors = [{instancePath:instancePath+"/routeId",keyword:"pattern",params:{pattern: "^[a-z]+:.+$"},message:"must match pattern \""+"^[a-z]+:.+$"+"\""}];
return false;
}
}
}
else {
validate97.errors = [{instancePath:instancePath+"/routeId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
else {
validate97.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate97.errors = vErrors;
return errors === 0;
}

export const getCapture_params: Validator<unknown> = validate98;
const schema65 = {"type":"object","properties":{"executionId":{"type":"string","pattern":"^[A-Za-z0-9_-]{1,100}$"}},"required":["executionId"]};
const pattern39 = new RegExp("^[A-Za-z0-9_-]{1,100}$", "u");

function validate98(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.executionId === undefined) && (missing0 = "executionId")){
validate98.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.executionId !== undefined){
let data0 = data.executionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern39.test(data0)){
validate98.errors = [{instancePath:instancePath+"/executionId",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_-]{1,100}$"},message:"must match pattern \""+"^[A-Za-z0-9_-]{1,100}$"+"\""}];
return false;
}
}
else {
validate98.errors = [{instancePath:instancePath+"/executionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const replayCapture_params: Validator<unknown> = validate99;
const schema66 = {"type":"object","properties":{"executionId":{"type":"string","pattern":"^[A-Za-z0-9_-]{1,100}$"}},"required":["executionId"]};

function validate99(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.executionId === undefined) && (missing0 = "executionId")){
validate99.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.executionId !== undefined){
let data0 = data.executionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern39.test(data0)){
validate99.errors = [{instancePath:instancePath+"/executionId",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_-]{1,100}$"},message:"must match pattern \""+"^[A-Za-z0-9_-]{1,100}$"+"\""}];
return false;
}
}
else {
validate99.errors = [{instancePath:instancePath+"/executionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate99.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate99.errors = vErrors;
return errors === 0;
}

export const getEvalResults_querystring: Validator<unknown> = validate100;
const schema67 = {"type":"object","properties":{"eval":{"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""}},"required":[]};
const pattern41 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$", "u");

function validate100(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.eval !== undefined){
let data0 = data.eval;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern41.test(data0)){
validate100.errors = [{instancePath:instancePath+"/eval",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"+"\""}];
return false;
}
}
else {
validate100.errors = [{instancePath:instancePath+"/eval",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
else {
validate100.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate100.errors = vErrors;
return errors === 0;
}

export const getEvalRun_params: Validator<unknown> = validate101;
const schema68 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"}},"required":["runId"]};
const pattern42 = new RegExp("^run_[0-9a-z]{1,32}$", "u");

function validate101(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.runId === undefined) && (missing0 = "runId")){
validate101.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate101.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate101.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate101.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate101.errors = vErrors;
return errors === 0;
}

export const gradeEvalRun_params: Validator<unknown> = validate102;
const schema69 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"}},"required":["runId"]};

function validate102(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.runId === undefined) && (missing0 = "runId")){
validate102.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate102.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate102.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const cancelEvalRun_params: Validator<unknown> = validate103;
const schema70 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"}},"required":["runId"]};

function validate103(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.runId === undefined) && (missing0 = "runId")){
validate103.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate103.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate103.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate103.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate103.errors = vErrors;
return errors === 0;
}

export const retryEvalRun_params: Validator<unknown> = validate104;
const schema71 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"}},"required":["runId"]};

function validate104(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.runId === undefined) && (missing0 = "runId")){
validate104.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate104.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate104.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate104.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate104.errors = vErrors;
return errors === 0;
}

export const listEvalEvents_params: Validator<unknown> = validate105;
const schema72 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"}},"required":["runId"]};

function validate105(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.runId === undefined) && (missing0 = "runId")){
validate105.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate105.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate105.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate105.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate105.errors = vErrors;
return errors === 0;
}

export const listEvalEvents_querystring: Validator<unknown> = validate106;
const schema73 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate106(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate106.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate106.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate106.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate106.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate106.errors = vErrors;
return errors === 0;
}

export const streamEvalRun_params: Validator<unknown> = validate107;
const schema74 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"}},"required":["runId"]};

function validate107(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.runId === undefined) && (missing0 = "runId")){
validate107.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate107.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate107.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate107.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate107.errors = vErrors;
return errors === 0;
}

export const streamEvalRun_querystring: Validator<unknown> = validate108;
const schema75 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate108(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate108.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate108.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate108.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
}
}
}
}
}
else {
validate108.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate108.errors = vErrors;
return errors === 0;
}

export const getEvalJob_params: Validator<unknown> = validate109;
const schema76 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"},"jobId":{"type":"string","pattern":"^job_[0-9a-z]{1,40}$"}},"required":["runId","jobId"]};
const pattern49 = new RegExp("^job_[0-9a-z]{1,40}$", "u");

function validate109(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.runId === undefined) && (missing0 = "runId")) || ((data.jobId === undefined) && (missing0 = "jobId"))){
validate109.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate109.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate109.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.jobId !== undefined){
let data1 = data.jobId;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data1 === "string"){
if(!pattern49.test(data1)){
validate109.errors = [{instancePath:instancePath+"/jobId",keyword:"pattern",params:{pattern: "^job_[0-9a-z]{1,40}$"},message:"must match pattern \""+"^job_[0-9a-z]{1,40}$"+"\""}];
return false;
}
}
else {
validate109.errors = [{instancePath:instancePath+"/jobId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate109.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate109.errors = vErrors;
return errors === 0;
}

export const getEvalArtifact_params: Validator<unknown> = validate110;
const schema77 = {"type":"object","properties":{"runId":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"},"ref":{"type":"string","pattern":"^job_[0-9a-z]{1,40}/","x-must-be":"a job's id, a slash and a path","maxLength":4096}},"required":["runId","ref"]};
const pattern51 = new RegExp("^job_[0-9a-z]{1,40}/", "u");

function validate110(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.runId === undefined) && (missing0 = "runId")) || ((data.ref === undefined) && (missing0 = "ref"))){
validate110.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.runId !== undefined){
let data0 = data.runId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate110.errors = [{instancePath:instancePath+"/runId",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate110.errors = [{instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.ref !== undefined){
let data1 = data.ref;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data1 === "string"){
if(func1(data1) > 4096){
validate110.errors = [{instancePath:instancePath+"/ref",keyword:"maxLength",params:{limit: 4096},message:"must NOT have more than 4096 characters"}];
return false;
}
else {
if(!pattern51.test(data1)){
validate110.errors = [{instancePath:instancePath+"/ref",keyword:"pattern",params:{pattern: "^job_[0-9a-z]{1,40}/"},message:"must match pattern \""+"^job_[0-9a-z]{1,40}/"+"\""}];
return false;
}
}
}
else {
validate110.errors = [{instancePath:instancePath+"/ref",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate110.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate110.errors = vErrors;
return errors === 0;
}

export const compareEvalRuns_querystring: Validator<unknown> = validate111;
const schema78 = {"type":"object","properties":{"base":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"},"candidate":{"type":"string","pattern":"^run_[0-9a-z]{1,32}$"},"baseVersion":{"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""},"candidateVersion":{"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""}},"required":["base","candidate"]};

function validate111(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.base === undefined) && (missing0 = "base")) || ((data.candidate === undefined) && (missing0 = "candidate"))){
validate111.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.base !== undefined){
let data0 = data.base;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern42.test(data0)){
validate111.errors = [{instancePath:instancePath+"/base",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate111.errors = [{instancePath:instancePath+"/base",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.candidate !== undefined){
let data1 = data.candidate;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data1 === "string"){
if(!pattern42.test(data1)){
validate111.errors = [{instancePath:instancePath+"/candidate",keyword:"pattern",params:{pattern: "^run_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^run_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate111.errors = [{instancePath:instancePath+"/candidate",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.baseVersion !== undefined){
let data2 = data.baseVersion;
const _errs5 = errors;
if(errors === _errs5){
if(typeof data2 === "string"){
if(!pattern41.test(data2)){
validate111.errors = [{instancePath:instancePath+"/baseVersion",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"+"\""}];
return false;
}
}
else {
validate111.errors = [{instancePath:instancePath+"/baseVersion",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs5 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.candidateVersion !== undefined){
let data3 = data.candidateVersion;
const _errs7 = errors;
if(errors === _errs7){
if(typeof data3 === "string"){
if(!pattern41.test(data3)){
validate111.errors = [{instancePath:instancePath+"/candidateVersion",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"},message:"must match pattern \""+"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"+"\""}];
return false;
}
}
else {
validate111.errors = [{instancePath:instancePath+"/candidateVersion",keyword:"type",params:{type: "string"},message:"must be string"}];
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
validate111.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate111.errors = vErrors;
return errors === 0;
}

export const listAppLaunches_params: Validator<unknown> = validate112;
const schema79 = {"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName"]};

function validate112(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.serverName === undefined) && (missing0 = "serverName")){
validate112.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.serverName !== undefined){
let data0 = data.serverName;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 256){
validate112.errors = [{instancePath:instancePath+"/serverName",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate112.errors = [{instancePath:instancePath+"/serverName",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate112.errors = [{instancePath:instancePath+"/serverName",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate112.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate112.errors = vErrors;
return errors === 0;
}

export const openApp_params: Validator<unknown> = validate113;
const schema80 = {"type":"object","properties":{"sessionId":{"type":"string","pattern":"^mcp_[0-9a-z]{1,32}$"}},"required":["sessionId"]};

function validate113(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.sessionId === undefined) && (missing0 = "sessionId")){
validate113.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.sessionId !== undefined){
let data0 = data.sessionId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern27.test(data0)){
validate113.errors = [{instancePath:instancePath+"/sessionId",keyword:"pattern",params:{pattern: "^mcp_[0-9a-z]{1,32}$"},message:"must match pattern \""+"^mcp_[0-9a-z]{1,32}$"+"\""}];
return false;
}
}
else {
validate113.errors = [{instancePath:instancePath+"/sessionId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate113.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate113.errors = vErrors;
return errors === 0;
}

export const openWebApp_params: Validator<unknown> = validate114;
const schema81 = {"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256},"appName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName","appName"]};

function validate114(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((data.serverName === undefined) && (missing0 = "serverName")) || ((data.appName === undefined) && (missing0 = "appName"))){
validate114.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.serverName !== undefined){
let data0 = data.serverName;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(func1(data0) > 256){
validate114.errors = [{instancePath:instancePath+"/serverName",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data0) < 1){
validate114.errors = [{instancePath:instancePath+"/serverName",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate114.errors = [{instancePath:instancePath+"/serverName",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs1 === errors;
}
else {
var valid0 = true;
}
if(valid0){
if(data.appName !== undefined){
let data1 = data.appName;
const _errs3 = errors;
if(errors === _errs3){
if(typeof data1 === "string"){
if(func1(data1) > 256){
validate114.errors = [{instancePath:instancePath+"/appName",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"}];
return false;
}
else {
if(func1(data1) < 1){
validate114.errors = [{instancePath:instancePath+"/appName",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"}];
return false;
}
}
}
else {
validate114.errors = [{instancePath:instancePath+"/appName",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
var valid0 = _errs3 === errors;
}
else {
var valid0 = true;
}
}
}
}
else {
validate114.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate114.errors = vErrors;
return errors === 0;
}

export const streamApp_params: Validator<unknown> = validate115;
const schema82 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};
const pattern57 = new RegExp("^ab_[0-9a-f]{32}$", "u");

function validate115(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate115.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate115.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate115.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate115.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate115.errors = vErrors;
return errors === 0;
}

export const streamApp_querystring: Validator<unknown> = validate116;
const schema83 = {"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]};

function validate116(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.after === undefined){
data.after = 0;
}
let data0 = data.after;
const _errs1 = errors;
if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){
validate116.errors = [{instancePath:instancePath+"/after",keyword:"type",params:{type: "integer"},message:"must be integer"}];
return false;
}
if(errors === _errs1){
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 > 9007199254740991 || isNaN(data0)){
validate116.errors = [{instancePath:instancePath+"/after",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},message:"must be <= 9007199254740991"}];
return false;
}
else {
if(data0 < 0 || isNaN(data0)){
validate116.errors = [{instancePath:instancePath+"/after",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"}];
return false;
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

export const sendAppMessage_params: Validator<unknown> = validate117;
const schema84 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};

function validate117(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate117.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate117.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate117.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate117.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate117.errors = vErrors;
return errors === 0;
}

export const setAppHostContext_params: Validator<unknown> = validate118;
const schema85 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};

function validate118(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate118.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate118.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate118.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const listAppChallenges_params: Validator<unknown> = validate119;
const schema86 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};

function validate119(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate119.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate119.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate119.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const decideAppChallenge_params: Validator<unknown> = validate120;
const schema87 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};

function validate120(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate120.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate120.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate120.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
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

export const cancelAppCall_params: Validator<unknown> = validate121;
const schema88 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};

function validate121(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate121.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate121.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate121.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const closeApp_params: Validator<unknown> = validate122;
const schema89 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};

function validate122(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate122.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate122.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate122.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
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

export const deleteApp_params: Validator<unknown> = validate123;
const schema90 = {"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]};

function validate123(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
if(errors === 0){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.bindingId === undefined) && (missing0 = "bindingId")){
validate123.errors = [{instancePath,keyword:"required",params:{missingProperty: missing0},message:"must have required property '"+missing0+"'"}];
return false;
}
else {
if(data.bindingId !== undefined){
let data0 = data.bindingId;
const _errs1 = errors;
if(errors === _errs1){
if(typeof data0 === "string"){
if(!pattern57.test(data0)){
validate123.errors = [{instancePath:instancePath+"/bindingId",keyword:"pattern",params:{pattern: "^ab_[0-9a-f]{32}$"},message:"must match pattern \""+"^ab_[0-9a-f]{32}$"+"\""}];
return false;
}
}
else {
validate123.errors = [{instancePath:instancePath+"/bindingId",keyword:"type",params:{type: "string"},message:"must be string"}];
return false;
}
}
}
}
}
else {
validate123.errors = [{instancePath,keyword:"type",params:{type: "object"},message:"must be object"}];
return false;
}
}
validate123.errors = vErrors;
return errors === 0;
}

