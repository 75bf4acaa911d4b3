importScripts('catalogue.js');

onmessage = ({ data: query }) => {
  postMessage({ query, matches: findMatches(products, query) });
};
