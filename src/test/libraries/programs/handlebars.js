// Loads handlebars/dist/handlebars.min.js
report(() => {
  Handlebars.registerHelper("money", (cents) => (cents / 100).toFixed(2));
  const orders = times(200, order);
  return times(50, () =>
    Handlebars.compile(`<h1>${words(3)}</h1>{{#each orders}}<p class="{{#if paid}}paid{{else}}due{{/if}}">
      {{@index}} {{customer}} {{money cents}}{{#each items}}<i>{{count}} {{name}} to {{../city}}</i>{{/each}}</p>{{/each}}`)(
      { orders },
    ),
  ).join("");
});
