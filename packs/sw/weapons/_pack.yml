label: Weapons
type: Item
