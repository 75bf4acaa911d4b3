// Loads lodash/lodash.min.js
report(() => {
  const orders = times(4000, order);
  return times(6, () => {
    const copy = _.cloneDeep(orders);
    const byCity = _.groupBy(_.orderBy(copy, ["paid", "customer"], ["desc", "asc"]), "city");
    const names = _.uniq(_.flatMap(copy, "items").map((item) => _.startCase(item.name)));
    return [_.isEqual(copy, orders), names.length, _.mapValues(byCity, (group) => _.sumBy(group, "cents"))];
  });
});
