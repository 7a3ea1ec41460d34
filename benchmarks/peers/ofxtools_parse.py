import sys

from ofxtools import OFXTree

tree = OFXTree()
tree.parse(sys.argv[1])
print(len(tree.convert().statements[0].transactions))
