label: Weapons, Armour and Kit
type: Item
