class Parser {
  #text;
  #at = 0;
  constructor(text) {
    this.#text = text;
  }
  #eat(char) {
    while (this.#text[this.#at] === " ") this.#at++;
    return this.#text[this.#at] === char && ++this.#at;
  }
  value() {
    if (this.#eat("[")) {
      const list = [];
      while (!this.#eat("]")) list.push(this.value()), this.#eat(",");
      return list;
    }
    if (this.#eat("{")) {
      const object = {};
      while (!this.#eat("}")) {
        const key = this.value();
        this.#eat(":");
        object[key] = this.value();
        this.#eat(",");
      }
      return object;
    }
    let word = "";
    if (this.#eat('"')) {
      while (this.#text[this.#at] !== '"') word += this.#text[this.#at++];
      this.#at++;
      return word;
    }
    while (/[\w.-]/.test(this.#text[this.#at])) word += this.#text[this.#at++];
    return word === "null" ? null : word === "true" || (word !== "false" && +word);
  }
}
const parsed = new Parser('{"full name":                "it\'s a long one", "tags": [1, -2.5, true, null], "a": {"b": {"c": {"d": []}}}}').value();
console.log(parsed);
console.dir(parsed, { depth: null });
