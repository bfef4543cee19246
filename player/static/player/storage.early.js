"use strict";earlyParts.push(({l:e,root:t})=>{try{if(!Object.keys(localStorage).some(t=>t.startsWith((e=>`pairplay:${e.game}:`)(e))))return}catch(e){}delete t.dataset.scene});
