function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('analytics');
    request.onupgradeneeded = () => request.result.createObjectStore('events', { autoIncrement: true });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
