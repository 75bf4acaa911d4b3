// Loads immutable/dist/immutable.min.js
report(() => {
  let state = Immutable.fromJS({ orders: times(3000, order), counts: {} });
  times(60000, () => {
    state = state
      .updateIn(["orders", below(3000), "cents"], (cents) => cents + 1)
      .updateIn(["counts", word()], 0, (count) => count + 1);
  });
  return [
    state.get("counts").size,
    state
      .get("orders")
      .sortBy((it) => it.get("cents"))
      .take(100)
      .toJS(),
  ];
});
