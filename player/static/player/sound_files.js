"use strict";(()=>{parts.push((r,a)=>{a.download=async n=>{let e=await fetch(n,{credentials:"omit"});return e.ok?e.arrayBuffer():void 0}});})();
