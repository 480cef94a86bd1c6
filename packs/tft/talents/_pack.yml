label: Talents
type: Item
