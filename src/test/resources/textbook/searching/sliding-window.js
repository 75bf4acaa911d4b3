function longestUnique(text) {
  const inWindow = new Set();
  let best = "";
  let left = 0;
  for (let right = 0; right < text.length; right++) {
    while (inWindow.has(text[right])) inWindow.delete(text[left++]);
    inWindow.add(text[right]);
    if (inWindow.size > best.length) best = text.substring(left, right + 1);
  }
  return { best, inWindow };
}
["abcabcbb", "", "abcdefghijklmnopqrstuvwxyzz"].forEach((s) => console.log(longestUnique(s)));
