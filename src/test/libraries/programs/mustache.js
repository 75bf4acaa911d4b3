// Loads mustache/mustache.min.js
report(() => {
  const orders = times(500, order);
  const template =
    "{{#orders}}<p>{{customer}} {{^paid}}owes {{cents}}{{/paid}}{{#items}}{{>item}}{{/items}}</p>{{/orders}}";
  return times(60, () => Mustache.render(template, { orders }, { item: `<i>{{count}} {{name}} ${word()}</i>` })).join(
    "",
  );
});
