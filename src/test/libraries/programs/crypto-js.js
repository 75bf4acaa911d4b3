// Loads crypto-js/crypto-js.js
report(() => {
  const key = CryptoJS.PBKDF2(words(3), word(), { keySize: 8, iterations: 8000 });
  const options = { iv: CryptoJS.MD5(word()) };
  const sealed = CryptoJS.AES.encrypt(prose(4000), key, options);
  return CryptoJS.SHA512(CryptoJS.AES.decrypt(sealed, key, options)).toString();
});
