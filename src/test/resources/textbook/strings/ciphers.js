const shift = (letter, by) => {
  const base = letter < "a" ? 65 : 97;
  return String.fromCharCode(((letter.charCodeAt(0) - base + by + 26) % 26) + base);
};
const caesar = (text, by) => text.replace(/[a-z]/gi, (letter) => shift(letter, by));

function vigenere(text, key, direction = 1) {
  let used = 0;
  return text.replace(/[a-z]/gi, (letter) => shift(letter, direction * (key.charCodeAt(used++ % key.length) - 97)));
}

let secret = caesar("Meet me at the old bridge!", 7);
console.log(secret);
while (!secret.includes(" the ")) secret = caesar(secret, 1);
console.log(secret);
console.log([vigenere(secret, "lemon"), vigenere(vigenere(secret, "lemon"), "lemon", -1)]);
