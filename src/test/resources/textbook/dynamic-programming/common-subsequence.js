function lcs(a, b) {
  var L = [];
  for (var i = 0; i <= a.length; i++) {
    L[i] = [];
    for (var j = 0; j <= b.length; j++) {
      if (i == 0 || j == 0) L[i][j] = 0;
      else if (a.charAt(i - 1) == b.charAt(j - 1)) L[i][j] = L[i - 1][j - 1] + 1;
      else L[i][j] = Math.max(L[i - 1][j], L[i][j - 1]);
    }
  }
  var result = "";
  i = a.length;
  j = b.length;
  while (i > 0 && j > 0) {
    if (a[i - 1] == b[j - 1]) {
      result = a[--i] + result;
      j--;
    } else if (L[i - 1][j] > L[i][j - 1]) i--;
    else j--;
  }
  return result;
}
console.log(lcs("ACCGGTCGAGTGCGCGGAAGCCGG", "GTCGTTCGGAATGCCGTTGCTCTG"));
