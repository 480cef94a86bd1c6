_id: neb3e6719cf85f26
name: Doom
type: netepicPower
img: systems/psionics/assets/netepic/status/doomed.svg
system:
  key: doom
  difficulty: 4
  targets: enemy
  range: { base: 50, step: 15 }
  sight: true
  effect: status
  status: doomed
  figures:
    - { label: Shots hit on, base: 3, step: -1 }
  instruction: "Shields save against it on 4+. Otherwise its CAF is halved, and all shots hit it on this roll (never better than 2+)."
  description: Eldar Warlock Titans. Fate turns against a target in sight. Here it lasts only until the turn ends.
