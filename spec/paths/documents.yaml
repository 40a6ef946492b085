skills: {}
skill: {}
document: {}
source: {}
