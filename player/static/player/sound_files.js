"use strict";parts.push((e,t)=>{t.download=async e=>{let t=await fetch(e,{credentials:"omit"});return t.ok?t.arrayBuffer():void 0}});
