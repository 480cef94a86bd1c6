_id: nef14b9ed22839a3
name: Quickening
type: netepicPower
img: systems/psionics/assets/netepic/status/empowered.svg
system:
  key: quickening
  difficulty: 3
  targets: friend
  range: { base: 25, step: 10 }
  sight: true
  effect: status
  status: empowered
  figures:
    - { label: CAF bonus, base: 3, step: 1 }
  instruction: "Pick one infantry, cavalry or walker base in sight that is not yet in melee."
  description: Space Marines (Blood Angels). One warrior moves faster than the eye can follow.
