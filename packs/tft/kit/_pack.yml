label: Kit
type: Item
