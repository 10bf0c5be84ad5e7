# Written by scripts/make_offgrid.py.
format: 1
title: Groups and marginals between the round numbers, for faults that lie in a narrow range
digits: 25
cases:
  - {id: one-row-1, tags: [ordinary], group: {successes: 3, trials: 5, eta: 1.859375, tau: 1.390625}}
  - {id: one-row-2, tags: [ordinary], group: {successes: 7, trials: 26, eta: -0.2890625, tau: 2.53125}}
  - {id: one-row-3, tags: [ordinary], group: {successes: 125, trials: 133, eta: -2.4296875, tau: 0.9140625}}
  - {id: one-row-4, tags: [ordinary], group: {successes: 397, trials: 681, eta: 3.421875, tau: 2.0546875}}
  - {id: one-row-5, tags: [ordinary], group: {successes: 0, trials: 3, eta: 1.28125, tau: 0.4453125}}
  - {id: one-row-6, tags: [ordinary], group: {successes: 15, trials: 17, eta: -0.859375, tau: 1.5859375}}
  - {id: one-row-7, tags: [ordinary], group: {successes: 47, trials: 90, eta: -3.0078125, tau: 2.7265625}}
  - {id: one-row-8, tags: [ordinary], group: {successes: 77, trials: 463, eta: 2.8515625, tau: 1.109375}}
  - {id: one-row-9, tags: [ordinary], group: {successes: 2, trials: 2, eta: 0.7109375, tau: 2.25}}
  - {id: one-row-10, tags: [ordinary], group: {successes: 5, trials: 12, eta: -1.4375, tau: 0.640625}}
  - {id: one-row-11, tags: [ordinary], group: {successes: 6, trials: 61, eta: -3.578125, tau: 1.78125}}
  - {id: one-row-12, tags: [ordinary], group: {successes: 236, trials: 315, eta: 2.2734375, tau: 2.921875}}
  - {id: one-row-13, tags: [ordinary], group: {successes: 0, trials: 1, eta: 0.1328125, tau: 1.3046875}}
  - {id: one-row-14, tags: [ordinary], group: {successes: 0, trials: 8, eta: -2.0078125, tau: 2.4453125}}
  - {id: one-row-15, tags: [ordinary], group: {successes: 29, trials: 42, eta: 3.84375, tau: 0.8359375}}
  - {id: one-row-16, tags: [ordinary], group: {successes: 71, trials: 214, eta: 1.703125, tau: 1.9765625}}
  - {id: one-row-17, tags: [ordinary], group: {successes: 1, trials: 1, eta: -0.4375, tau: 0.3671875}}
  - {id: one-row-18, tags: [ordinary], group: {successes: 3, trials: 5, eta: -2.5859375, tau: 1.5}}
  - {id: one-row-19, tags: [ordinary], group: {successes: 7, trials: 28, eta: 3.2734375, tau: 2.640625}}
  - {id: one-row-20, tags: [ordinary], group: {successes: 134, trials: 146, eta: 1.125, tau: 1.03125}}
  - {id: one-row-21, tags: [ordinary], group: {successes: 418, trials: 745, eta: -1.015625, tau: 2.171875}}
  - {id: one-row-22, tags: [ordinary], group: {successes: 0, trials: 3, eta: -3.15625, tau: 0.5625}}
  - {id: one-row-23, tags: [ordinary], group: {successes: 17, trials: 19, eta: 2.6953125, tau: 1.6953125}}
  - {id: one-row-24, tags: [ordinary], group: {successes: 49, trials: 99, eta: 0.5546875, tau: 2.8359375}}
  - {id: one-row-25, tags: [ordinary], group: {successes: 73, trials: 507, eta: -1.5859375, tau: 1.2265625}}
  - {id: one-row-26, tags: [ordinary], group: {successes: 2, trials: 2, eta: -3.734375, tau: 2.3671875}}
  - {id: one-row-27, tags: [ordinary], group: {successes: 6, trials: 13, eta: 2.125, tau: 0.7578125}}
  - {id: one-row-28, tags: [ordinary], group: {successes: 5, trials: 67, eta: -0.0234375, tau: 1.890625}}
  - {id: one-row-29, tags: [ordinary], group: {successes: 251, trials: 345, eta: -2.1640625, tau: 0.28125}}
  - {id: one-row-30, tags: [ordinary], group: {successes: 0, trials: 1, eta: 3.6953125, tau: 1.421875}}
  - {id: one-row-31, tags: [ordinary], group: {successes: 0, trials: 9, eta: 1.546875, tau: 2.5625}}
  - {id: one-row-32, tags: [ordinary], group: {successes: 31, trials: 46, eta: -0.59375, tau: 0.953125}}
  - {id: one-row-33, tags: [ordinary], group: {successes: 73, trials: 235, eta: -2.7421875, tau: 2.09375}}
  - {id: one-row-34, tags: [ordinary], group: {successes: 1, trials: 1, eta: 3.1171875, tau: 0.4765625}}
  - {id: one-row-35, tags: [ordinary], group: {successes: 4, trials: 6, eta: 0.9765625, tau: 1.6171875}}
  - {id: one-row-36, tags: [ordinary], group: {successes: 7, trials: 31, eta: -1.171875, tau: 2.7578125}}
  - {id: one-row-37, tags: [ordinary], group: {successes: 142, trials: 159, eta: -3.3125, tau: 1.1484375}}
  - {id: one-row-38, tags: [ordinary], group: {successes: 439, trials: 816, eta: 2.546875, tau: 2.2890625}}
  - {id: one-row-39, tags: [ordinary], group: {successes: 0, trials: 4, eta: 0.3984375, tau: 0.671875}}
  - {id: one-row-40, tags: [ordinary], group: {successes: 18, trials: 21, eta: -1.7421875, tau: 1.8125}}
  - {id: one-row-41, tags: [ordinary], group: {successes: 51, trials: 108, eta: -3.890625, tau: 2.953125}}
  - {id: one-row-42, tags: [ordinary], group: {successes: 67, trials: 555, eta: 1.96875, tau: 1.34375}}
  - {id: one-row-43, tags: [ordinary], group: {successes: 2, trials: 2, eta: -0.171875, tau: 2.484375}}
  - {id: one-row-44, tags: [ordinary], group: {successes: 6, trials: 14, eta: -2.3203125, tau: 0.8671875}}
  - {id: one-row-45, tags: [ordinary], group: {successes: 4, trials: 74, eta: 3.5390625, tau: 2.0078125}}
  - {id: one-row-46, tags: [ordinary], group: {successes: 267, trials: 378, eta: 1.3984375, tau: 0.3984375}}
  - {id: one-row-47, tags: [ordinary], group: {successes: 0, trials: 1, eta: -0.75, tau: 1.5390625}}
  - {id: one-row-48, tags: [ordinary], group: {successes: 9, trials: 9, eta: -2.890625, tau: 2.6796875}}
  - {id: one-row-49, tags: [ordinary], group: {successes: 32, trials: 50, eta: 2.9609375, tau: 1.0625}}
  - {id: one-row-50, tags: [ordinary], group: {successes: 74, trials: 257, eta: 0.8203125, tau: 2.203125}}
  - {id: one-row-51, tags: [ordinary], group: {successes: 1, trials: 1, eta: -1.3203125, tau: 0.59375}}
  - {id: one-row-52, tags: [ordinary], group: {successes: 4, trials: 6, eta: -3.46875, tau: 1.734375}}
  - {id: one-row-53, tags: [ordinary], group: {successes: 7, trials: 34, eta: 2.390625, tau: 2.875}}
  - {id: one-row-54, tags: [ordinary], group: {successes: 153, trials: 175, eta: 0.2421875, tau: 1.2578125}}
  - {id: one-row-55, tags: [ordinary], group: {successes: 462, trials: 894, eta: -1.8984375, tau: 2.3984375}}
  - {id: one-row-56, tags: [ordinary], group: {successes: 0, trials: 4, eta: 3.9609375, tau: 0.7890625}}
  - {id: one-row-57, tags: [ordinary], group: {successes: 19, trials: 23, eta: 1.8125, tau: 1.9296875}}
  - {id: one-row-58, tags: [ordinary], group: {successes: 54, trials: 119, eta: -0.328125, tau: 0.3203125}}
  - {id: one-row-59, tags: [ordinary], group: {successes: 60, trials: 608, eta: -2.46875, tau: 1.453125}}
  - {id: one-row-60, tags: [ordinary], group: {successes: 2, trials: 3, eta: 3.3828125, tau: 2.59375}}
  - {id: one-row-61, tags: [ordinary], group: {successes: 6, trials: 15, eta: 1.2421875, tau: 0.984375}}
  - {id: one-row-62, tags: [ordinary], group: {successes: 2, trials: 81, eta: -0.90625, tau: 2.125}}
  - {id: one-row-63, tags: [ordinary], group: {successes: 283, trials: 414, eta: -3.046875, tau: 0.515625}}
  - {id: one-row-64, tags: [ordinary], group: {successes: 0, trials: 2, eta: 2.8125, tau: 1.6484375}}
  - {id: one-row-65, tags: [ordinary], group: {successes: 10, trials: 10, eta: 0.6640625, tau: 2.7890625}}
  - {id: one-row-66, tags: [ordinary], group: {successes: 34, trials: 55, eta: -1.4765625, tau: 1.1796875}}
  - {id: one-row-67, tags: [ordinary], group: {successes: 74, trials: 281, eta: -3.6171875, tau: 2.3203125}}
  - {id: one-row-68, tags: [ordinary], group: {successes: 1, trials: 1, eta: 2.234375, tau: 0.7109375}}
  - {id: one-row-69, tags: [ordinary], group: {successes: 4, trials: 7, eta: 0.09375, tau: 1.84375}}
  - {id: one-row-70, tags: [ordinary], group: {successes: 7, trials: 37, eta: -2.0546875, tau: 2.984375}}
  - {id: one-row-71, tags: [ordinary], group: {successes: 162, trials: 191, eta: 3.8046875, tau: 1.375}}
  - {id: one-row-72, tags: [ordinary], group: {successes: 484, trials: 979, eta: 1.6640625, tau: 2.515625}}
  - {id: one-row-73, tags: [ordinary], group: {successes: 0, trials: 5, eta: -0.484375, tau: 0.90625}}
  - {id: one-row-74, tags: [ordinary], group: {successes: 20, trials: 25, eta: -2.625, tau: 2.0390625}}
  - {id: one-row-75, tags: [ordinary], group: {successes: 56, trials: 130, eta: 3.234375, tau: 0.4296875}}
  - {id: one-row-76, tags: [ordinary], group: {successes: 51, trials: 666, eta: 1.0859375, tau: 1.5703125}}
  - {id: one-row-77, tags: [ordinary], group: {successes: 2, trials: 3, eta: -1.0546875, tau: 2.7109375}}
  - {id: one-row-78, tags: [ordinary], group: {successes: 6, trials: 17, eta: -3.203125, tau: 1.1015625}}
  - {id: one-row-79, tags: [ordinary], group: {successes: 1, trials: 88, eta: 2.65625, tau: 2.234375}}
  - {id: one-row-80, tags: [ordinary], group: {successes: 299, trials: 453, eta: 0.515625, tau: 0.625}}
  - {id: one-row-81, tags: [ordinary], group: {successes: 0, trials: 2, eta: -1.6328125, tau: 1.765625}}
  - {id: one-row-82, tags: [ordinary], group: {successes: 11, trials: 11, eta: -3.7734375, tau: 2.90625}}
  - {id: one-row-83, tags: [ordinary], group: {successes: 36, trials: 60, eta: 2.078125, tau: 1.296875}}
  - {id: one-row-84, tags: [ordinary], group: {successes: 75, trials: 308, eta: -0.0625, tau: 2.4296875}}
  - {id: one-row-85, tags: [ordinary], group: {successes: 1, trials: 1, eta: -2.203125, tau: 0.8203125}}
  - {id: one-row-86, tags: [ordinary], group: {successes: 4, trials: 8, eta: 3.6484375, tau: 1.9609375}}
  - {id: one-row-87, tags: [ordinary], group: {successes: 7, trials: 41, eta: 1.5078125, tau: 0.3515625}}
  - {id: one-row-88, tags: [ordinary], group: {successes: 174, trials: 210, eta: -0.6328125, tau: 1.4921875}}
  - {id: one-row-89, tags: [ordinary], group: {successes: 0, trials: 1, eta: -2.78125, tau: 2.625}}
  - {id: one-row-90, tags: [ordinary], group: {successes: 0, trials: 5, eta: 3.078125, tau: 1.015625}}
  - {id: marginal-1, tags: [ordinary], marginal: {eta: 1.859375, tau: 1.390625}}
  - {id: marginal-2, tags: [ordinary], marginal: {eta: -0.2890625, tau: 2.53125}}
  - {id: marginal-3, tags: [ordinary], marginal: {eta: -2.4296875, tau: 0.9140625}}
  - {id: marginal-4, tags: [ordinary], marginal: {eta: 3.421875, tau: 2.0546875}}
  - {id: marginal-5, tags: [ordinary], marginal: {eta: 1.28125, tau: 0.4453125}}
  - {id: marginal-6, tags: [ordinary], marginal: {eta: -0.859375, tau: 1.5859375}}
  - {id: marginal-7, tags: [ordinary], marginal: {eta: -3.0078125, tau: 2.7265625}}
  - {id: marginal-8, tags: [ordinary], marginal: {eta: 2.8515625, tau: 1.109375}}
  - {id: marginal-9, tags: [ordinary], marginal: {eta: 0.7109375, tau: 2.25}}
  - {id: marginal-10, tags: [ordinary], marginal: {eta: -1.4375, tau: 0.640625}}
  - {id: marginal-11, tags: [ordinary], marginal: {eta: -3.578125, tau: 1.78125}}
  - {id: marginal-12, tags: [ordinary], marginal: {eta: 2.2734375, tau: 2.921875}}
  - {id: marginal-13, tags: [ordinary], marginal: {eta: 0.1328125, tau: 1.3046875}}
  - {id: marginal-14, tags: [ordinary], marginal: {eta: -2.0078125, tau: 2.4453125}}
  - {id: marginal-15, tags: [ordinary], marginal: {eta: 3.84375, tau: 0.8359375}}
  - {id: marginal-16, tags: [ordinary], marginal: {eta: 1.703125, tau: 1.9765625}}
  - {id: marginal-17, tags: [ordinary], marginal: {eta: -0.4375, tau: 0.3671875}}
  - {id: marginal-18, tags: [ordinary], marginal: {eta: -2.5859375, tau: 1.5}}
  - {id: marginal-19, tags: [ordinary], marginal: {eta: 3.2734375, tau: 2.640625}}
  - {id: marginal-20, tags: [ordinary], marginal: {eta: 1.125, tau: 1.03125}}
  - {id: marginal-21, tags: [ordinary], marginal: {eta: -1.015625, tau: 2.171875}}
  - {id: marginal-22, tags: [ordinary], marginal: {eta: -3.15625, tau: 0.5625}}
  - {id: marginal-23, tags: [ordinary], marginal: {eta: 2.6953125, tau: 1.6953125}}
  - {id: marginal-24, tags: [ordinary], marginal: {eta: 0.5546875, tau: 2.8359375}}
  - {id: marginal-25, tags: [ordinary], marginal: {eta: -1.5859375, tau: 1.2265625}}
  - {id: marginal-26, tags: [ordinary], marginal: {eta: -3.734375, tau: 2.3671875}}
  - {id: marginal-27, tags: [ordinary], marginal: {eta: 2.125, tau: 0.7578125}}
  - {id: marginal-28, tags: [ordinary], marginal: {eta: -0.0234375, tau: 1.890625}}
  - {id: marginal-29, tags: [ordinary], marginal: {eta: -2.1640625, tau: 0.28125}}
  - {id: marginal-30, tags: [ordinary], marginal: {eta: 3.6953125, tau: 1.421875}}
  - {id: hard-one-row-1, tags: [hard], group: {successes: 17, trials: 26, eta: 11.140625, tau: 11.6953125}}
  - {id: hard-one-row-2, tags: [hard], group: {successes: 198, trials: 680, eta: -1.7265625, tau: 20.3984375}}
  - {id: hard-one-row-3, tags: [hard], group: {successes: 16638, trials: 17751, eta: -14.5859375, tau: 8.09375}}
  - {id: hard-one-row-4, tags: [hard], group: {successes: 269963, trials: 463054, eta: 20.5546875, tau: 16.796875}}
  - {id: hard-one-row-5, tags: [hard], group: {successes: 2, trials: 12, eta: 7.6953125, tau: 4.4921875}}
  - {id: hard-one-row-6, tags: [hard], group: {successes: 276, trials: 315, eta: -5.171875, tau: 13.1875}}
  - {id: hard-one-row-7, tags: [hard], group: {successes: 4276, trials: 8219, eta: -18.03125, tau: 21.890625}}
  - {id: hard-one-row-8, tags: [hard], group: {successes: 35595, trials: 214419, eta: 17.109375, tau: 9.5859375}}
  - {id: hard-one-row-9, tags: [hard], group: {successes: 4, trials: 5, eta: 4.2421875, tau: 18.2890625}}
  - {id: hard-one-row-10, tags: [hard], group: {successes: 66, trials: 145, eta: -8.6171875, tau: 5.984375}}
  - {id: hard-one-row-11, tags: [hard], group: {successes: 393, trials: 3806, eta: -21.4765625, tau: 14.6796875}}
  - {id: hard-one-row-12, tags: [hard], group: {successes: 74368, trials: 99287, eta: 13.6640625, tau: 23.3828125}}
  - {id: hard-one-row-13, tags: [hard], group: {successes: 1, trials: 2, eta: 0.796875, tau: 11.078125}}
  - {id: hard-one-row-14, tags: [hard], group: {successes: 2, trials: 67, eta: -12.0625, tau: 19.78125}}
  - {id: hard-one-row-15, tags: [hard], group: {successes: 1209, trials: 1762, eta: 23.078125, tau: 7.4765625}}
  - {id: hard-one-row-16, tags: [hard], group: {successes: 15264, trials: 45975, eta: 10.21875, tau: 16.171875}}
  - {id: hard-one-row-17, tags: [hard], group: {successes: 1, trials: 1, eta: -2.6484375, tau: 3.875}}
  - {id: hard-one-row-18, tags: [hard], group: {successes: 19, trials: 31, eta: -15.5078125, tau: 12.5703125}}
  - {id: hard-one-row-19, tags: [hard], group: {successes: 219, trials: 816, eta: 19.6328125, tau: 21.2734375}}
  - {id: hard-one-row-20, tags: [hard], group: {successes: 19480, trials: 21289, eta: 6.765625, tau: 8.96875}}
  - {id: hard-one-row-21, tags: [hard], group: {successes: 311427, trials: 555348, eta: -6.09375, tau: 17.671875}}
  - {id: hard-one-row-22, tags: [hard], group: {successes: 3, trials: 14, eta: -18.953125, tau: 5.3671875}}
  - {id: hard-one-row-23, tags: [hard], group: {successes: 322, trials: 377, eta: 16.1875, tau: 14.0625}}
  - {id: hard-one-row-24, tags: [hard], group: {successes: 4910, trials: 9858, eta: 3.3203125, tau: 22.765625}}
  - {id: hard-marginal-1, tags: [hard], marginal: {eta: 11.140625, tau: 11.6953125}}
  - {id: hard-marginal-2, tags: [hard], marginal: {eta: -1.7265625, tau: 20.3984375}}
  - {id: hard-marginal-3, tags: [hard], marginal: {eta: -14.5859375, tau: 8.09375}}
  - {id: hard-marginal-4, tags: [hard], marginal: {eta: 20.5546875, tau: 16.796875}}
  - {id: hard-marginal-5, tags: [hard], marginal: {eta: 7.6953125, tau: 4.4921875}}
  - {id: hard-marginal-6, tags: [hard], marginal: {eta: -5.171875, tau: 13.1875}}
  - {id: hard-marginal-7, tags: [hard], marginal: {eta: -18.03125, tau: 21.890625}}
  - {id: hard-marginal-8, tags: [hard], marginal: {eta: 17.109375, tau: 9.5859375}}
  - {id: rows-2, tags: [ordinary], group: {tau: 1.390625, rows: [
      {successes: 2, trials: 4, eta: -2.359375},
      {successes: 1, trials: 8, eta: 3.5}]}}
  - {id: rows-3, tags: [ordinary], group: {tau: 2.53125, rows: [
      {successes: 0, trials: 1, eta: -0.71875},
      {successes: 3, trials: 3, eta: -2.859375},
      {successes: 2, trials: 5, eta: 2.9921875}]}}
  - {id: rows-4, tags: [ordinary], group: {tau: 0.9140625, rows: [
      {successes: 6, trials: 8, eta: 0.921875},
      {successes: 0, trials: 1, eta: -1.21875},
      {successes: 0, trials: 2, eta: -3.3671875},
      {successes: 2, trials: 3, eta: 2.4921875}]}}
  - {id: rows-6, tags: [ordinary], group: {tau: 2.0546875, rows: [
      {successes: 0, trials: 2, eta: 2.5625},
      {successes: 5, trials: 5, eta: 0.421875},
      {successes: 6, trials: 10, eta: -1.7265625},
      {successes: 0, trials: 1, eta: -3.8671875},
      {successes: 2, trials: 2, eta: 1.984375},
      {successes: 2, trials: 4, eta: -0.15625}]}}
  - {id: rows-8, tags: [ordinary], group: {tau: 0.4453125, rows: [
      {successes: 1, trials: 1, eta: -3.796875},
      {successes: 1, trials: 1, eta: 2.0625},
      {successes: 0, trials: 3, eta: -0.0859375},
      {successes: 5, trials: 6, eta: -2.2265625},
      {successes: 5, trials: 12, eta: 3.625},
      {successes: 0, trials: 1, eta: 1.484375},
      {successes: 3, trials: 3, eta: -0.65625},
      {successes: 2, trials: 5, eta: -2.8046875}]}}
  - {id: rows-9, tags: [ordinary], group: {tau: 1.5859375, rows: [
      {successes: 2, trials: 5, eta: -2.15625},
      {successes: 0, trials: 9, eta: 3.703125},
      {successes: 1, trials: 1, eta: 1.5546875},
      {successes: 1, trials: 2, eta: -0.5859375},
      {successes: 0, trials: 4, eta: -2.734375},
      {successes: 6, trials: 8, eta: 3.125},
      {successes: 0, trials: 1, eta: 0.984375},
      {successes: 2, trials: 2, eta: -1.1640625},
      {successes: 2, trials: 3, eta: -3.3046875}]}}
  - {id: rows-11, tags: [ordinary], group: {tau: 2.7265625, rows: [
      {successes: 0, trials: 1, eta: -0.515625},
      {successes: 2, trials: 3, eta: -2.65625},
      {successes: 2, trials: 6, eta: 3.1953125},
      {successes: 11, trials: 11, eta: 1.0546875},
      {successes: 1, trials: 1, eta: -1.09375},
      {successes: 0, trials: 2, eta: -3.234375},
      {successes: 5, trials: 5, eta: 2.625},
      {successes: 6, trials: 10, eta: 0.4765625},
      {successes: 0, trials: 1, eta: -1.6640625},
      {successes: 2, trials: 2, eta: -3.8046875},
      {successes: 2, trials: 4, eta: 2.046875}]}}
  - {id: rows-13, tags: [ordinary], group: {tau: 1.109375, rows: [
      {successes: 5, trials: 8, eta: 1.125},
      {successes: 0, trials: 1, eta: -1.015625},
      {successes: 2, trials: 2, eta: -3.1640625},
      {successes: 2, trials: 4, eta: 2.6953125},
      {successes: 1, trials: 7, eta: 0.5546875},
      {successes: 1, trials: 1, eta: -1.59375},
      {successes: 1, trials: 2, eta: -3.734375},
      {successes: 0, trials: 3, eta: 2.1171875},
      {successes: 5, trials: 6, eta: -0.0234375},
      {successes: 5, trials: 12, eta: -2.1640625},
      {successes: 0, trials: 1, eta: 3.6875},
      {successes: 2, trials: 3, eta: 1.546875},
      {successes: 2, trials: 5, eta: -0.6015625}]}}
  - {id: rows-16, tags: [ordinary], group: {tau: 2.25, rows: [
      {successes: 0, trials: 3, eta: 2.765625},
      {successes: 4, trials: 5, eta: 0.625},
      {successes: 5, trials: 10, eta: -1.5234375},
      {successes: 0, trials: 1, eta: -3.6640625},
      {successes: 2, trials: 2, eta: 2.1953125},
      {successes: 2, trials: 5, eta: 0.046875},
      {successes: 0, trials: 9, eta: -2.09375},
      {successes: 1, trials: 1, eta: 3.7578125},
      {successes: 1, trials: 2, eta: 1.6171875},
      {successes: 4, trials: 4, eta: -0.5234375},
      {successes: 5, trials: 8, eta: -2.671875},
      {successes: 0, trials: 1, eta: 3.1875},
      {successes: 2, trials: 2, eta: 1.0390625},
      {successes: 2, trials: 3, eta: -1.1015625},
      {successes: 1, trials: 7, eta: -3.2421875},
      {successes: 1, trials: 1, eta: 2.609375}]}}
  - {id: rows-19, tags: [ordinary], group: {tau: 0.640625, rows: [
      {successes: 1, trials: 1, eta: -3.59375},
      {successes: 1, trials: 2, eta: 2.265625},
      {successes: 0, trials: 3, eta: 0.1171875},
      {successes: 5, trials: 7, eta: -2.0234375},
      {successes: 0, trials: 1, eta: 3.8359375},
      {successes: 1, trials: 1, eta: 1.6875},
      {successes: 2, trials: 3, eta: -0.453125},
      {successes: 1, trials: 6, eta: -2.6015625},
      {successes: 11, trials: 11, eta: 3.2578125},
      {successes: 1, trials: 1, eta: 1.1171875},
      {successes: 0, trials: 3, eta: -1.03125},
      {successes: 5, trials: 5, eta: -3.171875},
      {successes: 5, trials: 10, eta: 2.6796875},
      {successes: 0, trials: 1, eta: 0.5390625},
      {successes: 2, trials: 2, eta: -1.6015625},
      {successes: 2, trials: 4, eta: -3.75},
      {successes: 0, trials: 8, eta: 2.109375},
      {successes: 1, trials: 1, eta: -0.03125},
      {successes: 1, trials: 2, eta: -2.1796875}]}}
  - {id: rows-23, tags: [ordinary], group: {tau: 1.78125, rows: [
      {successes: 1, trials: 5, eta: -1.953125},
      {successes: 10, trials: 10, eta: 3.90625},
      {successes: 1, trials: 1, eta: 1.7578125},
      {successes: 0, trials: 2, eta: -0.3828125},
      {successes: 4, trials: 4, eta: -2.5234375},
      {successes: 4, trials: 8, eta: 3.328125},
      {successes: 0, trials: 1, eta: 1.1875},
      {successes: 2, trials: 2, eta: -0.9609375},
      {successes: 2, trials: 4, eta: -3.1015625},
      {successes: 1, trials: 7, eta: 2.7578125},
      {successes: 1, trials: 1, eta: 0.609375},
      {successes: 1, trials: 2, eta: -1.53125},
      {successes: 0, trials: 3, eta: -3.6796875},
      {successes: 5, trials: 6, eta: 2.1796875},
      {successes: 4, trials: 12, eta: 0.0390625},
      {successes: 0, trials: 1, eta: -2.109375},
      {successes: 2, trials: 3, eta: 3.75},
      {successes: 1, trials: 5, eta: 1.609375},
      {successes: 10, trials: 10, eta: -0.5390625},
      {successes: 1, trials: 1, eta: -2.6796875},
      {successes: 0, trials: 2, eta: 3.171875},
      {successes: 5, trials: 5, eta: 1.03125},
      {successes: 5, trials: 9, eta: -1.109375}]}}
  - {id: rows-27, tags: [ordinary], group: {tau: 2.921875, rows: [
      {successes: 2, trials: 2, eta: -0.3125},
      {successes: 2, trials: 3, eta: -2.453125},
      {successes: 1, trials: 6, eta: 3.3984375},
      {successes: 10, trials: 12, eta: 1.2578125},
      {successes: 0, trials: 1, eta: -0.8828125},
      {successes: 0, trials: 3, eta: -3.03125},
      {successes: 4, trials: 5, eta: 2.828125},
      {successes: 4, trials: 10, eta: 0.6796875},
      {successes: 0, trials: 1, eta: -1.4609375},
      {successes: 2, trials: 2, eta: -3.6015625},
      {successes: 2, trials: 5, eta: 2.25},
      {successes: 0, trials: 9, eta: 0.109375},
      {successes: 1, trials: 1, eta: -2.0390625},
      {successes: 0, trials: 2, eta: 3.8203125},
      {successes: 4, trials: 4, eta: 1.6796875},
      {successes: 5, trials: 8, eta: -0.46875},
      {successes: 0, trials: 1, eta: -2.609375},
      {successes: 2, trials: 2, eta: 3.25},
      {successes: 2, trials: 3, eta: 1.1015625},
      {successes: 1, trials: 7, eta: -1.0390625},
      {successes: 1, trials: 1, eta: -3.1875},
      {successes: 0, trials: 1, eta: 2.671875},
      {successes: 0, trials: 3, eta: 0.53125},
      {successes: 5, trials: 6, eta: -1.6171875},
      {successes: 4, trials: 11, eta: -3.7578125},
      {successes: 0, trials: 1, eta: 2.1015625},
      {successes: 2, trials: 2, eta: -0.046875}]}}
  - {id: rows-33, tags: [ordinary], group: {tau: 1.3046875, rows: [
      {successes: 4, trials: 9, eta: 1.328125},
      {successes: 0, trials: 1, eta: -0.8125},
      {successes: 2, trials: 2, eta: -2.9609375},
      {successes: 2, trials: 4, eta: 2.8984375},
      {successes: 0, trials: 8, eta: 0.7578125},
      {successes: 1, trials: 1, eta: -1.390625},
      {successes: 1, trials: 2, eta: -3.53125},
      {successes: 4, trials: 4, eta: 2.3203125},
      {successes: 5, trials: 7, eta: 0.1796875},
      {successes: 0, trials: 1, eta: -1.9609375},
      {successes: 1, trials: 1, eta: 3.890625},
      {successes: 2, trials: 3, eta: 1.75},
      {successes: 1, trials: 6, eta: -0.3984375},
      {successes: 10, trials: 11, eta: -2.5390625},
      {successes: 1, trials: 1, eta: 3.3203125},
      {successes: 0, trials: 3, eta: 1.171875},
      {successes: 4, trials: 5, eta: -0.96875},
      {successes: 4, trials: 10, eta: -3.109375},
      {successes: 0, trials: 1, eta: 2.7421875},
      {successes: 2, trials: 2, eta: 0.6015625},
      {successes: 1, trials: 4, eta: -1.546875},
      {successes: 0, trials: 8, eta: -3.6875},
      {successes: 1, trials: 1, eta: 2.171875},
      {successes: 0, trials: 2, eta: 0.0234375},
      {successes: 4, trials: 4, eta: -2.1171875},
      {successes: 4, trials: 7, eta: 3.7421875},
      {successes: 0, trials: 1, eta: 1.59375},
      {successes: 1, trials: 1, eta: -0.546875},
      {successes: 2, trials: 3, eta: -2.6953125},
      {successes: 1, trials: 6, eta: 3.1640625},
      {successes: 11, trials: 12, eta: 1.0234375},
      {successes: 0, trials: 1, eta: -1.125},
      {successes: 0, trials: 3, eta: -3.265625}]}}
  - {id: rows-41, tags: [ordinary], group: {tau: 2.4453125, rows: [
      {successes: 0, trials: 3, eta: 2.96875},
      {successes: 4, trials: 6, eta: 0.828125},
      {successes: 4, trials: 11, eta: -1.3203125},
      {successes: 1, trials: 1, eta: -3.4609375},
      {successes: 2, trials: 3, eta: 2.3984375},
      {successes: 1, trials: 5, eta: 0.25},
      {successes: 10, trials: 10, eta: -1.890625},
      {successes: 1, trials: 1, eta: 3.9609375},
      {successes: 0, trials: 2, eta: 1.8203125},
      {successes: 4, trials: 4, eta: -0.3203125},
      {successes: 4, trials: 8, eta: -2.46875},
      {successes: 0, trials: 1, eta: 3.390625},
      {successes: 2, trials: 2, eta: 1.2421875},
      {successes: 2, trials: 4, eta: -0.8984375},
      {successes: 0, trials: 7, eta: -3.0390625},
      {successes: 1, trials: 1, eta: 2.8125},
      {successes: 1, trials: 2, eta: 0.671875},
      {successes: 0, trials: 3, eta: -1.46875},
      {successes: 4, trials: 6, eta: -3.6171875},
      {successes: 4, trials: 12, eta: 2.2421875},
      {successes: 1, trials: 1, eta: 0.09375},
      {successes: 2, trials: 3, eta: -2.046875},
      {successes: 1, trials: 5, eta: 3.8125},
      {successes: 9, trials: 10, eta: 1.6640625},
      {successes: 1, trials: 1, eta: -0.4765625},
      {successes: 0, trials: 2, eta: -2.6171875},
      {successes: 5, trials: 5, eta: 3.234375},
      {successes: 4, trials: 9, eta: 1.09375},
      {successes: 0, trials: 1, eta: -1.0546875},
      {successes: 2, trials: 2, eta: -3.1953125},
      {successes: 2, trials: 4, eta: 2.6640625},
      {successes: 0, trials: 8, eta: 0.515625},
      {successes: 1, trials: 1, eta: -1.625},
      {successes: 1, trials: 2, eta: -3.7734375},
      {successes: 0, trials: 3, eta: 2.0859375},
      {successes: 4, trials: 6, eta: -0.0546875},
      {successes: 3, trials: 12, eta: -2.203125},
      {successes: 1, trials: 1, eta: 3.65625},
      {successes: 2, trials: 3, eta: 1.515625},
      {successes: 1, trials: 6, eta: -0.6328125},
      {successes: 10, trials: 11, eta: -2.7734375}]}}
  - {id: rows-52, tags: [ordinary], group: {tau: 0.8359375, rows: [
      {successes: 1, trials: 1, eta: -3.390625},
      {successes: 0, trials: 2, eta: 2.46875},
      {successes: 4, trials: 4, eta: 0.3203125},
      {successes: 4, trials: 7, eta: -1.8203125},
      {successes: 0, trials: 1, eta: -3.9609375},
      {successes: 2, trials: 2, eta: 1.890625},
      {successes: 2, trials: 3, eta: -0.25},
      {successes: 1, trials: 6, eta: -2.3984375},
      {successes: 10, trials: 12, eta: 3.4609375},
      {successes: 0, trials: 1, eta: 1.3203125},
      {successes: 0, trials: 3, eta: -0.828125},
      {successes: 5, trials: 6, eta: -2.96875},
      {successes: 4, trials: 10, eta: 2.8828125},
      {successes: 0, trials: 1, eta: 0.7421875},
      {successes: 2, trials: 2, eta: -1.3984375},
      {successes: 1, trials: 5, eta: -3.546875},
      {successes: 9, trials: 9, eta: 2.3125},
      {successes: 1, trials: 1, eta: 0.171875},
      {successes: 0, trials: 2, eta: -1.9765625},
      {successes: 4, trials: 4, eta: 3.8828125},
      {successes: 4, trials: 8, eta: 1.734375},
      {successes: 0, trials: 1, eta: -0.40625},
      {successes: 2, trials: 2, eta: -2.546875},
      {successes: 1, trials: 3, eta: 3.3046875},
      {successes: 0, trials: 7, eta: 1.1640625},
      {successes: 1, trials: 1, eta: -0.9765625},
      {successes: 0, trials: 1, eta: -3.125},
      {successes: 0, trials: 3, eta: 2.734375},
      {successes: 4, trials: 6, eta: 0.5859375},
      {successes: 4, trials: 11, eta: -1.5546875},
      {successes: 1, trials: 1, eta: -3.6953125},
      {successes: 1, trials: 2, eta: 2.15625},
      {successes: 1, trials: 5, eta: 0.015625},
      {successes: 9, trials: 9, eta: -2.125},
      {successes: 1, trials: 1, eta: 3.7265625},
      {successes: 0, trials: 2, eta: 1.5859375},
      {successes: 4, trials: 4, eta: -0.5625},
      {successes: 4, trials: 8, eta: -2.703125},
      {successes: 0, trials: 1, eta: 3.15625},
      {successes: 2, trials: 2, eta: 1.0078125},
      {successes: 2, trials: 4, eta: -1.1328125},
      {successes: 0, trials: 7, eta: -3.28125},
      {successes: 1, trials: 1, eta: 2.578125},
      {successes: 0, trials: 1, eta: 0.4375},
      {successes: 0, trials: 3, eta: -1.7109375},
      {successes: 4, trials: 6, eta: -3.8515625},
      {successes: 3, trials: 11, eta: 2.0078125},
      {successes: 1, trials: 1, eta: -0.140625},
      {successes: 2, trials: 3, eta: -2.28125},
      {successes: 1, trials: 5, eta: 3.5703125},
      {successes: 10, trials: 10, eta: 1.4296875},
      {successes: 1, trials: 1, eta: -0.7109375}]}}
  - {id: rows-65, tags: [ordinary], group: {tau: 1.9765625, rows: [
      {successes: 1, trials: 6, eta: -1.75},
      {successes: 10, trials: 11, eta: -3.890625},
      {successes: 0, trials: 1, eta: 1.9609375},
      {successes: 0, trials: 2, eta: -0.1796875},
      {successes: 4, trials: 5, eta: -2.3203125},
      {successes: 4, trials: 9, eta: 3.53125},
      {successes: 0, trials: 1, eta: 1.390625},
      {successes: 2, trials: 2, eta: -0.7578125},
      {successes: 1, trials: 4, eta: -2.8984375},
      {successes: 0, trials: 8, eta: 2.9609375},
      {successes: 1, trials: 1, eta: 0.8125},
      {successes: 0, trials: 2, eta: -1.328125},
      {successes: 4, trials: 4, eta: -3.4765625},
      {successes: 4, trials: 7, eta: 2.3828125},
      {successes: 0, trials: 1, eta: 0.2421875},
      {successes: 1, trials: 1, eta: -1.90625},
      {successes: 2, trials: 3, eta: 3.953125},
      {successes: 1, trials: 6, eta: 1.8125},
      {successes: 9, trials: 11, eta: -0.3359375},
      {successes: 0, trials: 1, eta: -2.4765625},
      {successes: 0, trials: 3, eta: 3.375},
      {successes: 4, trials: 5, eta: 1.234375},
      {successes: 4, trials: 10, eta: -0.90625},
      {successes: 0, trials: 1, eta: -3.0546875},
      {successes: 2, trials: 2, eta: 2.8046875},
      {successes: 1, trials: 4, eta: 0.6640625},
      {successes: 8, trials: 8, eta: -1.484375},
      {successes: 1, trials: 1, eta: -3.625},
      {successes: 0, trials: 2, eta: 2.2265625},
      {successes: 4, trials: 4, eta: 0.0859375},
      {successes: 4, trials: 7, eta: -2.0546875},
      {successes: 0, trials: 1, eta: 3.796875},
      {successes: 1, trials: 1, eta: 1.65625},
      {successes: 2, trials: 3, eta: -0.484375},
      {successes: 1, trials: 6, eta: -2.6328125},
      {successes: 10, trials: 12, eta: 3.2265625},
      {successes: 0, trials: 1, eta: 1.078125},
      {successes: 0, trials: 3, eta: -1.0625},
      {successes: 4, trials: 5, eta: -3.203125},
      {successes: 4, trials: 10, eta: 2.6484375},
      {successes: 0, trials: 1, eta: 0.5078125},
      {successes: 2, trials: 2, eta: -1.640625},
      {successes: 1, trials: 4, eta: -3.78125},
      {successes: 9, trials: 9, eta: 2.078125},
      {successes: 1, trials: 1, eta: -0.0703125},
      {successes: 0, trials: 2, eta: -2.2109375},
      {successes: 4, trials: 4, eta: 3.6484375},
      {successes: 4, trials: 7, eta: 1.5},
      {successes: 0, trials: 1, eta: -0.640625},
      {successes: 2, trials: 2, eta: -2.7890625},
      {successes: 1, trials: 3, eta: 3.0703125},
      {successes: 0, trials: 6, eta: 0.9296875},
      {successes: 10, trials: 12, eta: -1.21875},
      {successes: 0, trials: 1, eta: -3.359375},
      {successes: 0, trials: 3, eta: 2.5},
      {successes: 4, trials: 5, eta: 0.3515625},
      {successes: 4, trials: 10, eta: -1.7890625},
      {successes: 0, trials: 1, eta: -3.9375},
      {successes: 1, trials: 2, eta: 1.921875},
      {successes: 1, trials: 5, eta: -0.21875},
      {successes: 9, trials: 9, eta: -2.3671875},
      {successes: 1, trials: 1, eta: 3.4921875},
      {successes: 0, trials: 2, eta: 1.34375},
      {successes: 4, trials: 4, eta: -0.796875},
      {successes: 4, trials: 8, eta: -2.9375}]}}
  - {id: rows-83, tags: [ordinary], group: {tau: 0.3671875, rows: [
      {successes: 2, trials: 2, eta: -0.109375},
      {successes: 2, trials: 4, eta: -2.25},
      {successes: 0, trials: 7, eta: 3.6015625},
      {successes: 1, trials: 1, eta: 1.4609375},
      {successes: 0, trials: 1, eta: -0.6796875},
      {successes: 0, trials: 3, eta: -2.828125},
      {successes: 4, trials: 6, eta: 3.03125},
      {successes: 3, trials: 11, eta: 0.8828125},
      {successes: 1, trials: 1, eta: -1.2578125},
      {successes: 2, trials: 3, eta: -3.3984375},
      {successes: 1, trials: 5, eta: 2.453125},
      {successes: 9, trials: 10, eta: 0.3125},
      {successes: 1, trials: 1, eta: -1.8359375},
      {successes: 0, trials: 2, eta: -3.9765625},
      {successes: 4, trials: 4, eta: 1.8828125},
      {successes: 4, trials: 8, eta: -0.265625},
      {successes: 0, trials: 1, eta: -2.40625},
      {successes: 2, trials: 2, eta: 3.453125},
      {successes: 2, trials: 4, eta: 1.3046875},
      {successes: 0, trials: 7, eta: -0.8359375},
      {successes: 1, trials: 1, eta: -2.984375},
      {successes: 1, trials: 2, eta: 2.875},
      {successes: 3, trials: 3, eta: 0.734375},
      {successes: 4, trials: 6, eta: -1.4140625},
      {successes: 3, trials: 12, eta: -3.5546875},
      {successes: 1, trials: 1, eta: 2.3046875},
      {successes: 2, trials: 3, eta: 0.15625},
      {successes: 1, trials: 5, eta: -1.984375},
      {successes: 9, trials: 10, eta: 3.8671875},
      {successes: 1, trials: 1, eta: 1.7265625},
      {successes: 0, trials: 2, eta: -0.4140625},
      {successes: 4, trials: 5, eta: -2.5625},
      {successes: 4, trials: 9, eta: 3.296875},
      {successes: 0, trials: 1, eta: 1.15625},
      {successes: 2, trials: 2, eta: -0.9921875},
      {successes: 1, trials: 4, eta: -3.1328125},
      {successes: 0, trials: 8, eta: 2.71875},
      {successes: 1, trials: 1, eta: 0.578125},
      {successes: 0, trials: 2, eta: -1.5625},
      {successes: 3, trials: 3, eta: -3.7109375},
      {successes: 4, trials: 6, eta: 2.1484375},
      {successes: 3, trials: 12, eta: 0.0},
      {successes: 1, trials: 1, eta: -2.140625},
      {successes: 2, trials: 3, eta: 3.71875},
      {successes: 1, trials: 6, eta: 1.5703125},
      {successes: 10, trials: 11, eta: -0.5703125},
      {successes: 0, trials: 1, eta: -2.7109375},
      {successes: 0, trials: 2, eta: 3.140625},
      {successes: 4, trials: 5, eta: 1.0},
      {successes: 4, trials: 9, eta: -1.1484375},
      {successes: 0, trials: 1, eta: -3.2890625},
      {successes: 2, trials: 2, eta: 2.5703125},
      {successes: 1, trials: 4, eta: 0.421875},
      {successes: 0, trials: 8, eta: -1.71875},
      {successes: 1, trials: 1, eta: -3.859375},
      {successes: 0, trials: 2, eta: 1.9921875},
      {successes: 3, trials: 3, eta: -0.1484375},
      {successes: 4, trials: 7, eta: -2.296875},
      {successes: 0, trials: 1, eta: 3.5625},
      {successes: 1, trials: 1, eta: 1.421875},
      {successes: 2, trials: 3, eta: -0.7265625},
      {successes: 1, trials: 6, eta: -2.8671875},
      {successes: 9, trials: 11, eta: 2.984375},
      {successes: 0, trials: 1, eta: 0.84375},
      {successes: 0, trials: 2, eta: -1.296875},
      {successes: 4, trials: 5, eta: -3.4453125},
      {successes: 3, trials: 9, eta: 2.4140625},
      {successes: 0, trials: 1, eta: 0.2734375},
      {successes: 2, trials: 2, eta: -1.875},
      {successes: 1, trials: 4, eta: 3.984375},
      {successes: 8, trials: 8, eta: 1.8359375},
      {successes: 1, trials: 1, eta: -0.3046875},
      {successes: 0, trials: 2, eta: -2.4453125},
      {successes: 4, trials: 4, eta: 3.40625},
      {successes: 4, trials: 7, eta: 1.265625},
      {successes: 0, trials: 1, eta: -0.875},
      {successes: 1, trials: 1, eta: -3.0234375},
      {successes: 2, trials: 3, eta: 2.8359375},
      {successes: 1, trials: 6, eta: 0.6875},
      {successes: 9, trials: 11, eta: -1.453125},
      {successes: 0, trials: 1, eta: -3.59375},
      {successes: 0, trials: 3, eta: 2.2578125},
      {successes: 4, trials: 5, eta: 0.1171875}]}}
  - {id: rows-129, tags: [ordinary], group: {tau: 1.5, rows: [
      {successes: 2, trials: 6, eta: 1.53125},
      {successes: 1, trials: 1, eta: -0.609375},
      {successes: 1, trials: 2, eta: -2.7578125},
      {successes: 1, trials: 3, eta: 3.1015625},
      {successes: 6, trials: 6, eta: 0.9609375},
      {successes: 1, trials: 1, eta: -1.1875},
      {successes: 0, trials: 2, eta: -3.328125},
      {successes: 3, trials: 3, eta: 2.5234375},
      {successes: 3, trials: 5, eta: 0.3828125},
      {successes: 0, trials: 1, eta: -1.7578125},
      {successes: 1, trials: 1, eta: -3.90625},
      {successes: 1, trials: 2, eta: 1.953125},
      {successes: 0, trials: 4, eta: -0.1953125},
      {successes: 5, trials: 7, eta: -2.3359375},
      {successes: 0, trials: 1, eta: 3.5234375},
      {successes: 0, trials: 2, eta: 1.375},
      {successes: 3, trials: 4, eta: -0.765625},
      {successes: 2, trials: 6, eta: -2.90625},
      {successes: 1, trials: 1, eta: 2.9453125},
      {successes: 1, trials: 2, eta: 0.8046875},
      {successes: 1, trials: 3, eta: -1.34375},
      {successes: 6, trials: 6, eta: -3.484375},
      {successes: 1, trials: 1, eta: 2.375},
      {successes: 0, trials: 2, eta: 0.2265625},
      {successes: 3, trials: 3, eta: -1.9140625},
      {successes: 2, trials: 5, eta: 3.9453125},
      {successes: 0, trials: 1, eta: 1.796875},
      {successes: 1, trials: 1, eta: -0.34375},
      {successes: 1, trials: 3, eta: -2.4921875},
      {successes: 0, trials: 4, eta: 3.3671875},
      {successes: 1, trials: 1, eta: 1.2265625},
      {successes: 0, trials: 1, eta: -0.921875},
      {successes: 0, trials: 2, eta: -3.0625},
      {successes: 3, trials: 4, eta: 2.796875},
      {successes: 2, trials: 7, eta: 0.6484375},
      {successes: 1, trials: 1, eta: -1.4921875},
      {successes: 1, trials: 2, eta: -3.640625},
      {successes: 0, trials: 3, eta: 2.21875},
      {successes: 6, trials: 6, eta: 0.078125},
      {successes: 1, trials: 1, eta: -2.0703125},
      {successes: 0, trials: 2, eta: 3.7890625},
      {successes: 3, trials: 3, eta: 1.640625},
      {successes: 2, trials: 5, eta: -0.5},
      {successes: 0, trials: 1, eta: -2.640625},
      {successes: 1, trials: 1, eta: 3.2109375},
      {successes: 1, trials: 3, eta: 1.0703125},
      {successes: 0, trials: 5, eta: -1.0703125},
      {successes: 1, trials: 1, eta: -3.21875},
      {successes: 0, trials: 1, eta: 2.640625},
      {successes: 2, trials: 2, eta: 0.4921875},
      {successes: 3, trials: 4, eta: -1.6484375},
      {successes: 2, trials: 7, eta: -3.7890625},
      {successes: 1, trials: 1, eta: 2.0625},
      {successes: 1, trials: 2, eta: -0.078125},
      {successes: 1, trials: 4, eta: -2.21875},
      {successes: 6, trials: 6, eta: 3.6328125},
      {successes: 1, trials: 1, eta: 1.4921875},
      {successes: 0, trials: 2, eta: -0.65625},
      {successes: 3, trials: 3, eta: -2.796875},
      {successes: 2, trials: 5, eta: 3.0625},
      {successes: 0, trials: 1, eta: 0.9140625},
      {successes: 1, trials: 1, eta: -1.2265625},
      {successes: 1, trials: 3, eta: -3.375},
      {successes: 0, trials: 5, eta: 2.484375},
      {successes: 1, trials: 1, eta: 0.34375},
      {successes: 0, trials: 1, eta: -1.8046875},
      {successes: 2, trials: 2, eta: -3.9453125},
      {successes: 3, trials: 4, eta: 1.9140625},
      {successes: 2, trials: 7, eta: -0.234375},
      {successes: 1, trials: 1, eta: -2.375},
      {successes: 1, trials: 2, eta: 3.4765625},
      {successes: 1, trials: 4, eta: 1.3359375},
      {successes: 5, trials: 6, eta: -0.8046875},
      {successes: 0, trials: 1, eta: -2.953125},
      {successes: 0, trials: 2, eta: 2.90625},
      {successes: 3, trials: 3, eta: 0.765625},
      {successes: 3, trials: 6, eta: -1.3828125},
      {successes: 0, trials: 1, eta: -3.5234375},
      {successes: 2, trials: 2, eta: 2.328125},
      {successes: 1, trials: 3, eta: 0.1875},
      {successes: 0, trials: 5, eta: -1.953125},
      {successes: 1, trials: 1, eta: 3.8984375},
      {successes: 0, trials: 1, eta: 1.7578125},
      {successes: 2, trials: 2, eta: -0.3828125},
      {successes: 2, trials: 4, eta: -2.53125},
      {successes: 1, trials: 7, eta: 3.328125},
      {successes: 1, trials: 1, eta: 1.1796875},
      {successes: 1, trials: 2, eta: -0.9609375},
      {successes: 0, trials: 4, eta: -3.1015625},
      {successes: 5, trials: 6, eta: 2.75},
      {successes: 0, trials: 1, eta: 0.609375},
      {successes: 0, trials: 2, eta: -1.5390625},
      {successes: 3, trials: 3, eta: -3.6796875},
      {successes: 2, trials: 6, eta: 2.1796875},
      {successes: 0, trials: 1, eta: 0.03125},
      {successes: 2, trials: 2, eta: -2.109375},
      {successes: 1, trials: 3, eta: 3.75},
      {successes: 5, trials: 5, eta: 1.6015625},
      {successes: 1, trials: 1, eta: -0.5390625},
      {successes: 0, trials: 1, eta: -2.6875},
      {successes: 3, trials: 3, eta: 3.171875},
      {successes: 2, trials: 4, eta: 1.03125},
      {successes: 0, trials: 1, eta: -1.1171875},
      {successes: 1, trials: 1, eta: -3.2578125},
      {successes: 1, trials: 2, eta: 2.6015625},
      {successes: 0, trials: 4, eta: 0.453125},
      {successes: 6, trials: 7, eta: -1.6875},
      {successes: 0, trials: 1, eta: -3.8359375},
      {successes: 0, trials: 2, eta: 2.0234375},
      {successes: 2, trials: 3, eta: -0.1171875},
      {successes: 2, trials: 6, eta: -2.265625},
      {successes: 0, trials: 1, eta: 3.59375},
      {successes: 2, trials: 2, eta: 1.4453125},
      {successes: 1, trials: 3, eta: -0.6953125},
      {successes: 5, trials: 5, eta: -2.8359375},
      {successes: 1, trials: 1, eta: 3.015625},
      {successes: 0, trials: 1, eta: 0.875},
      {successes: 3, trials: 3, eta: -1.265625},
      {successes: 3, trials: 5, eta: -3.4140625},
      {successes: 0, trials: 1, eta: 2.4453125},
      {successes: 1, trials: 1, eta: 0.296875},
      {successes: 1, trials: 2, eta: -1.84375},
      {successes: 0, trials: 4, eta: -3.984375},
      {successes: 6, trials: 7, eta: 1.8671875},
      {successes: 0, trials: 1, eta: -0.2734375},
      {successes: 0, trials: 2, eta: -2.4140625},
      {successes: 3, trials: 4, eta: 3.4375},
      {successes: 2, trials: 6, eta: 1.296875},
      {successes: 0, trials: 1, eta: -0.8515625}]}}
  - {id: rows-257, tags: [ordinary], group: {tau: 2.640625, rows: [
      {successes: 2, trials: 2, eta: 3.171875},
      {successes: 1, trials: 2, eta: 1.03125},
      {successes: 0, trials: 1, eta: -1.1171875},
      {successes: 1, trials: 1, eta: -3.2578125},
      {successes: 1, trials: 1, eta: 2.6015625},
      {successes: 0, trials: 2, eta: 0.453125},
      {successes: 3, trials: 3, eta: -1.6875},
      {successes: 0, trials: 1, eta: -3.8359375},
      {successes: 0, trials: 1, eta: 2.0234375},
      {successes: 2, trials: 2, eta: -0.1171875},
      {successes: 1, trials: 3, eta: -2.265625},
      {successes: 0, trials: 1, eta: 3.59375},
      {successes: 1, trials: 1, eta: 1.4453125},
      {successes: 0, trials: 2, eta: -0.6953125},
      {successes: 3, trials: 3, eta: -2.8359375},
      {successes: 1, trials: 1, eta: 3.015625},
      {successes: 0, trials: 1, eta: 0.875},
      {successes: 2, trials: 2, eta: -1.265625},
      {successes: 1, trials: 2, eta: -3.4140625},
      {successes: 0, trials: 1, eta: 2.4453125},
      {successes: 1, trials: 1, eta: 0.296875},
      {successes: 0, trials: 1, eta: -1.84375},
      {successes: 0, trials: 2, eta: -3.984375},
      {successes: 3, trials: 3, eta: 1.8671875},
      {successes: 0, trials: 1, eta: -0.2734375},
      {successes: 0, trials: 1, eta: -2.4140625},
      {successes: 2, trials: 2, eta: 3.4375},
      {successes: 1, trials: 3, eta: 1.296875},
      {successes: 0, trials: 1, eta: -0.8515625},
      {successes: 1, trials: 1, eta: -2.9921875},
      {successes: 0, trials: 2, eta: 2.8671875},
      {successes: 3, trials: 3, eta: 0.71875},
      {successes: 1, trials: 1, eta: -1.421875},
      {successes: 0, trials: 1, eta: -3.5625},
      {successes: 2, trials: 2, eta: 2.2890625},
      {successes: 1, trials: 2, eta: 0.1484375},
      {successes: 0, trials: 1, eta: -2.0},
      {successes: 1, trials: 1, eta: 3.859375},
      {successes: 0, trials: 1, eta: 1.71875},
      {successes: 0, trials: 2, eta: -0.4296875},
      {successes: 3, trials: 3, eta: -2.5703125},
      {successes: 0, trials: 1, eta: 3.28125},
      {successes: 0, trials: 1, eta: 1.140625},
      {successes: 2, trials: 2, eta: -1.0},
      {successes: 1, trials: 3, eta: -3.1484375},
      {successes: 1, trials: 1, eta: 2.7109375},
      {successes: 1, trials: 1, eta: 0.5703125},
      {successes: 0, trials: 2, eta: -1.578125},
      {successes: 3, trials: 3, eta: -3.71875},
      {successes: 1, trials: 1, eta: 2.1328125},
      {successes: 0, trials: 1, eta: -0.0078125},
      {successes: 2, trials: 2, eta: -2.1484375},
      {successes: 2, trials: 3, eta: 3.703125},
      {successes: 0, trials: 1, eta: 1.5625},
      {successes: 1, trials: 1, eta: -0.578125},
      {successes: 1, trials: 2, eta: -2.7265625},
      {successes: 0, trials: 2, eta: 3.1328125},
      {successes: 2, trials: 3, eta: 0.984375},
      {successes: 0, trials: 1, eta: -1.15625},
      {successes: 0, trials: 1, eta: -3.296875},
      {successes: 2, trials: 2, eta: 2.5546875},
      {successes: 1, trials: 3, eta: 0.4140625},
      {successes: 1, trials: 1, eta: -1.734375},
      {successes: 1, trials: 1, eta: -3.875},
      {successes: 0, trials: 2, eta: 1.984375},
      {successes: 3, trials: 3, eta: -0.1640625},
      {successes: 1, trials: 1, eta: -2.3046875},
      {successes: 0, trials: 1, eta: 3.5546875},
      {successes: 2, trials: 2, eta: 1.40625},
      {successes: 1, trials: 3, eta: -0.734375},
      {successes: 0, trials: 1, eta: -2.8828125},
      {successes: 1, trials: 1, eta: 2.9765625},
      {successes: 1, trials: 2, eta: 0.8359375},
      {successes: 0, trials: 2, eta: -1.3125},
      {successes: 2, trials: 3, eta: -3.453125},
      {successes: 0, trials: 1, eta: 2.40625},
      {successes: 0, trials: 1, eta: 0.2578125},
      {successes: 1, trials: 2, eta: -1.8828125},
      {successes: 1, trials: 3, eta: 3.96875},
      {successes: 1, trials: 1, eta: 1.828125},
      {successes: 1, trials: 1, eta: -0.3125},
      {successes: 0, trials: 2, eta: -2.4609375},
      {successes: 3, trials: 3, eta: 3.3984375},
      {successes: 1, trials: 1, eta: 1.2578125},
      {successes: 0, trials: 1, eta: -0.890625},
      {successes: 2, trials: 2, eta: -3.03125},
      {successes: 1, trials: 3, eta: 2.8203125},
      {successes: 0, trials: 1, eta: 0.6796875},
      {successes: 1, trials: 1, eta: -1.4609375},
      {successes: 1, trials: 2, eta: -3.609375},
      {successes: 0, trials: 2, eta: 2.25},
      {successes: 1, trials: 1, eta: 0.1015625},
      {successes: 0, trials: 1, eta: -2.0390625},
      {successes: 1, trials: 1, eta: 3.8203125},
      {successes: 1, trials: 2, eta: 1.671875},
      {successes: 1, trials: 3, eta: -0.46875},
      {successes: 1, trials: 1, eta: -2.609375},
      {successes: 1, trials: 1, eta: 3.2421875},
      {successes: 0, trials: 2, eta: 1.1015625},
      {successes: 3, trials: 3, eta: -1.046875},
      {successes: 1, trials: 1, eta: -3.1875},
      {successes: 0, trials: 1, eta: 2.671875},
      {successes: 2, trials: 2, eta: 0.5234375},
      {successes: 1, trials: 3, eta: -1.6171875},
      {successes: 0, trials: 1, eta: -3.7578125},
      {successes: 1, trials: 1, eta: 2.09375},
      {successes: 1, trials: 2, eta: -0.046875},
      {successes: 0, trials: 2, eta: -2.1953125},
      {successes: 1, trials: 1, eta: 3.6640625},
      {successes: 0, trials: 1, eta: 1.5234375},
      {successes: 1, trials: 1, eta: -0.625},
      {successes: 1, trials: 2, eta: -2.765625},
      {successes: 1, trials: 3, eta: 3.0859375},
      {successes: 1, trials: 1, eta: 0.9453125},
      {successes: 1, trials: 1, eta: -1.1953125},
      {successes: 0, trials: 2, eta: -3.34375},
      {successes: 3, trials: 3, eta: 2.515625},
      {successes: 0, trials: 1, eta: 0.375},
      {successes: 0, trials: 1, eta: -1.7734375},
      {successes: 2, trials: 2, eta: -3.9140625},
      {successes: 1, trials: 3, eta: 1.9375},
      {successes: 0, trials: 1, eta: -0.203125},
      {successes: 1, trials: 1, eta: -2.34375},
      {successes: 1, trials: 2, eta: 3.5078125},
      {successes: 0, trials: 3, eta: 1.3671875},
      {successes: 1, trials: 1, eta: -0.7734375},
      {successes: 0, trials: 1, eta: -2.921875},
      {successes: 2, trials: 2, eta: 2.9375},
      {successes: 1, trials: 2, eta: 0.7890625},
      {successes: 0, trials: 3, eta: -1.3515625},
      {successes: 1, trials: 1, eta: -3.4921875},
      {successes: 1, trials: 1, eta: 2.359375},
      {successes: 0, trials: 2, eta: 0.21875},
      {successes: 3, trials: 3, eta: -1.921875},
      {successes: 0, trials: 1, eta: 3.9296875},
      {successes: 0, trials: 1, eta: 1.7890625},
      {successes: 2, trials: 2, eta: -0.359375},
      {successes: 1, trials: 3, eta: -2.5},
      {successes: 0, trials: 1, eta: 3.359375},
      {successes: 1, trials: 1, eta: 1.2109375},
      {successes: 0, trials: 2, eta: -0.9296875},
      {successes: 3, trials: 3, eta: -3.078125},
      {successes: 1, trials: 1, eta: 2.78125},
      {successes: 0, trials: 1, eta: 0.640625},
      {successes: 2, trials: 2, eta: -1.5078125},
      {successes: 1, trials: 2, eta: -3.6484375},
      {successes: 0, trials: 3, eta: 2.2109375},
      {successes: 1, trials: 1, eta: 0.0625},
      {successes: 0, trials: 1, eta: -2.078125},
      {successes: 0, trials: 2, eta: 3.7734375},
      {successes: 3, trials: 3, eta: 1.6328125},
      {successes: 0, trials: 1, eta: -0.5078125},
      {successes: 0, trials: 1, eta: -2.65625},
      {successes: 2, trials: 2, eta: 3.203125},
      {successes: 1, trials: 3, eta: 1.0625},
      {successes: 0, trials: 1, eta: -1.0859375},
      {successes: 1, trials: 1, eta: -3.2265625},
      {successes: 0, trials: 2, eta: 2.625},
      {successes: 3, trials: 3, eta: 0.484375},
      {successes: 1, trials: 1, eta: -1.65625},
      {successes: 0, trials: 1, eta: -3.8046875},
      {successes: 2, trials: 2, eta: 2.0546875},
      {successes: 1, trials: 2, eta: -0.09375},
      {successes: 0, trials: 1, eta: -2.234375},
      {successes: 1, trials: 1, eta: 3.625},
      {successes: 0, trials: 1, eta: 1.4765625},
      {successes: 0, trials: 2, eta: -0.6640625},
      {successes: 3, trials: 3, eta: -2.8046875},
      {successes: 0, trials: 1, eta: 3.046875},
      {successes: 0, trials: 1, eta: 0.90625},
      {successes: 2, trials: 2, eta: -1.2421875},
      {successes: 1, trials: 3, eta: -3.3828125},
      {successes: 1, trials: 1, eta: 2.4765625},
      {successes: 1, trials: 1, eta: 0.328125},
      {successes: 0, trials: 2, eta: -1.8125},
      {successes: 3, trials: 3, eta: -3.953125},
      {successes: 1, trials: 1, eta: 1.8984375},
      {successes: 0, trials: 1, eta: -0.2421875},
      {successes: 2, trials: 2, eta: -2.390625},
      {successes: 1, trials: 2, eta: 3.46875},
      {successes: 0, trials: 1, eta: 1.328125},
      {successes: 1, trials: 1, eta: -0.8203125},
      {successes: 0, trials: 1, eta: -2.9609375},
      {successes: 0, trials: 2, eta: 2.8984375},
      {successes: 2, trials: 3, eta: 0.75},
      {successes: 0, trials: 1, eta: -1.390625},
      {successes: 0, trials: 1, eta: -3.5390625},
      {successes: 2, trials: 2, eta: 2.3203125},
      {successes: 1, trials: 3, eta: 0.1796875},
      {successes: 1, trials: 1, eta: -1.96875},
      {successes: 1, trials: 1, eta: 3.890625},
      {successes: 0, trials: 2, eta: 1.7421875},
      {successes: 3, trials: 3, eta: -0.3984375},
      {successes: 1, trials: 1, eta: -2.5390625},
      {successes: 0, trials: 1, eta: 3.3125},
      {successes: 2, trials: 2, eta: 1.171875},
      {successes: 1, trials: 3, eta: -0.96875},
      {successes: 0, trials: 1, eta: -3.1171875},
      {successes: 1, trials: 1, eta: 2.7421875},
      {successes: 1, trials: 2, eta: 0.59375},
      {successes: 0, trials: 2, eta: -1.546875},
      {successes: 2, trials: 3, eta: -3.6875},
      {successes: 0, trials: 1, eta: 2.1640625},
      {successes: 0, trials: 1, eta: 0.0234375},
      {successes: 1, trials: 2, eta: -2.1171875},
      {successes: 1, trials: 3, eta: 3.734375},
      {successes: 1, trials: 1, eta: 1.59375},
      {successes: 1, trials: 1, eta: -0.5546875},
      {successes: 0, trials: 2, eta: -2.6953125},
      {successes: 3, trials: 3, eta: 3.1640625},
      {successes: 1, trials: 1, eta: 1.015625},
      {successes: 0, trials: 1, eta: -1.125},
      {successes: 2, trials: 2, eta: -3.2734375},
      {successes: 1, trials: 3, eta: 2.5859375},
      {successes: 0, trials: 1, eta: 0.4453125},
      {successes: 1, trials: 1, eta: -1.703125},
      {successes: 1, trials: 2, eta: -3.84375},
      {successes: 0, trials: 2, eta: 2.015625},
      {successes: 2, trials: 3, eta: -0.1328125},
      {successes: 0, trials: 1, eta: -2.2734375},
      {successes: 1, trials: 1, eta: 3.578125},
      {successes: 1, trials: 2, eta: 1.4375},
      {successes: 1, trials: 3, eta: -0.703125},
      {successes: 1, trials: 1, eta: -2.8515625},
      {successes: 1, trials: 1, eta: 3.0078125},
      {successes: 0, trials: 2, eta: 0.8671875},
      {successes: 3, trials: 3, eta: -1.28125},
      {successes: 1, trials: 1, eta: -3.421875},
      {successes: 0, trials: 1, eta: 2.4296875},
      {successes: 2, trials: 2, eta: 0.2890625},
      {successes: 1, trials: 3, eta: -1.8515625},
      {successes: 0, trials: 1, eta: -4.0},
      {successes: 1, trials: 1, eta: 1.859375},
      {successes: 1, trials: 2, eta: -0.28125},
      {successes: 0, trials: 2, eta: -2.4296875},
      {successes: 1, trials: 1, eta: 3.4296875},
      {successes: 0, trials: 1, eta: 1.28125},
      {successes: 1, trials: 1, eta: -0.859375},
      {successes: 1, trials: 2, eta: -3.0},
      {successes: 1, trials: 3, eta: 2.8515625},
      {successes: 1, trials: 1, eta: 0.7109375},
      {successes: 1, trials: 1, eta: -1.4375},
      {successes: 0, trials: 2, eta: -3.578125},
      {successes: 3, trials: 3, eta: 2.28125},
      {successes: 0, trials: 1, eta: 0.1328125},
      {successes: 0, trials: 1, eta: -2.0078125},
      {successes: 2, trials: 2, eta: 3.8515625},
      {successes: 1, trials: 3, eta: 1.703125},
      {successes: 0, trials: 1, eta: -0.4375},
      {successes: 1, trials: 1, eta: -2.5859375},
      {successes: 1, trials: 2, eta: 3.2734375},
      {successes: 0, trials: 2, eta: 1.1328125},
      {successes: 1, trials: 1, eta: -1.015625},
      {successes: 0, trials: 1, eta: -3.15625},
      {successes: 1, trials: 1, eta: 2.703125},
      {successes: 1, trials: 2, eta: 0.5546875},
      {successes: 0, trials: 3, eta: -1.5859375}]}}
