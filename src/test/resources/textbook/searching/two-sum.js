var twoSum = function (nums, target) {
  const seen = new Map();
  for (let i = 0; i < nums.length; i++) {
    if (seen.has(target - nums[i])) {
      console.log(seen);
      return [seen.get(target - nums[i]), i];
    }
    seen.set(nums[i], i);
  }
};
console.log(twoSum([2, 7, 11, 15], 9));
console.log(twoSum([31, 5, 18, 42, 9, 27, 14, 36, 3, 22, 50, 61], 111));
console.log(twoSum([1, 2], 10));
