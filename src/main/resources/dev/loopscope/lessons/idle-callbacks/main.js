requestIdleCallback((deadline) => console.log('prefetch, timed out:', deadline.didTimeout));

requestIdleCallback((deadline) => console.log('autosave, timed out:', deadline.didTimeout), { timeout: 100 });

importInSteps(() => console.log('import done'));
