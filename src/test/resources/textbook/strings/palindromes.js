function isPalindrome(s) {
  s = s.toLowerCase().replace(/[^a-z0-9]/g, "");
  for (var i = 0, j = s.length - 1; i < j; i++, j--) {
    if (s[i] !== s[j]) return false;
  }
  return true;
}
console.log(isPalindrome("Was it a car or a cat I saw?"), isPalindrome("palindrome"));

var n = 89;
var rounds = 0;
while (!isPalindrome(String(n))) {
  n += Number(String(n).split("").reverse().join(""));
  rounds++;
}
console.log("89 becomes", n, "after", rounds, "rounds");
