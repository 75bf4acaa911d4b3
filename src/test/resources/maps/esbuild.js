(()=>{function s(e,o){for(let r=0;r<e;r++)o(r)}function c(e){loopscope.work(e)}var t=class{constructor(o){if(o<0)throw new RangeError("negative size");this.size=o}price(){s(this.size,()=>loopscope.work(10))}},n=async e=>(await null,c(e.size*5),new t(-e.size));function i(){console.log(new Error().stack.split(`
`)[1])}window.shop={Cart:t,checkOut:n,refresh:i};addEventListener("error",e=>console.log(e.filename,e.lineno));setTimeout(i,10);setTimeout(function(){new t(-1)},20);document.querySelector("#buy").onclick=function(){let o=new t(12);o.price(),n(o)};})();
//# sourceMappingURL=esbuild.js.map
