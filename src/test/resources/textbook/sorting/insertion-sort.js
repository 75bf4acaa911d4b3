const words = "pear fig banana cherry apple kiwi mango date lime grape melon quince apricot".split(" ");
let shifts = 0;
for (let i = 1; i < words.length; i++) {
  const key = words[i];
  let j = i - 1;
  while (j >= 0 && words[j] > key) {
    words[j + 1] = words[j];
    j--;
    shifts++;
  }
  words[j + 1] = key;
}
console.log(words);
console.log({ shifts });
