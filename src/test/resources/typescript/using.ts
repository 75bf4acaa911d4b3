const resource = (name: string, fails = false) => ({
  [Symbol.dispose]() { console.log("dispose", name); if (fails) throw new Error(name); },
});
function scoped() {
  "use strict";
  hoisted();
  using a = resource("a"), nothing = null
  using b: Disposable = resource("b");
  function hoisted() { console.log("hoisted", this); }
  return "result";
}
console.log(scoped());
try {
  using a = resource("a", true);
  throw new Error("body");
} catch (error: any) {
  console.log(error.name, error.error.message, error.suppressed.message);
}
(async () => {
  for (const n of [1, 2]) {
    await using file = { async [Symbol.asyncDispose]() { await null; console.log("closed", n); } };
    console.log("open", n);
  }
  console.log("done");
})();
