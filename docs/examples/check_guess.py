"""Checks guesses against a pack, as docs/word-graph.md specifies. It needs only Python 3.8.

    python3 check_guess.py out/es ión Cancion      prints {"ok": true, "word": "canción"}

With only the folder, it reads lines of JSON, each [prompt, guess, strict], and answers each.
"""
import json
import re
import sys
import unicodedata
from pathlib import Path


def read_graph(text):
    """Returns the root. A node is a dict from letter to node, with the key "" where a word ends."""
    tokens = iter(re.findall(r"[0-9]+|[.,]#?|.", text))
    shared = []

    def read_node(token):
        node = {}
        while token[0] not in ".,":
            target = next(tokens)
            node[token] = shared[int(target)] if target[0] in "0123456789" else read_node(target)
            token = next(tokens)
        if token[0] == ".":
            node[""] = None
        if token.endswith("#"):
            shared.append(node)
        return node

    return read_node(next(tokens))


def fold(word, table):
    return "".join(table.get(letter, letter) for letter in word)


class Pack:
    def __init__(self, folder):
        def read(name):
            return json.loads((Path(folder) / name).read_text(encoding="utf-8"))

        self.rules = read("manifest.json")["rules"]
        self.root = read_graph(read("graph.json")["nodes"])
        self.variants = self.rules.get("variants", {})
        self.forgiven = {**self.variants, **self.rules["accentFolding"]}

    def normalize(self, text):
        text = unicodedata.normalize("NFC", re.sub("[\u200c\u200d]", "", text.strip()))
        text = fold(fold(text, {"’": "'", "\u2010": "-", "\u2011": "-"}), self.rules.get("standIns", {}))
        text = unicodedata.normalize("NFC", text)
        if self.rules["locale"].split("-")[0] in ("tr", "az"):
            text = fold(text, {"I": "ı", "İ": "i"})
        return unicodedata.normalize("NFC", text.lower())

    def is_barred(self, word):
        node = self.root
        for letter in word + "!":
            node = node.get(letter, {})
        return "" in node

    def spellings(self, node, rest, word="", parts=1):
        """Yields the words that go on from this node, and whose ending folds to `rest`."""
        if not rest and ("" in node if parts == 1 else "=" in node and not self.is_barred(word)):
            yield word
        for letter, target in node.items():
            folded = self.forgiven.get(letter, letter)
            if letter == "+":
                if parts < self.rules.get("maxCompoundParts", 1):
                    start = self.root if "" in target else {key: self.root[key] for key in target if key in self.root}
                    yield from self.spellings(start, rest, word, parts + 1)
            elif letter not in ("", "=", "!") and rest.startswith(folded):
                yield from self.spellings(target, rest[len(folded):], word + letter, parts)

    def check(self, prompt, guess, strict=False):
        if len(guess.strip()) > 200:
            return {"ok": False, "word": "…", "reason": "unknown-word"}
        accents, shortest = self.rules["accentFolding"], self.rules["minLength"]
        prompt_folding = accents if self.rules["foldAccents"] else {}
        prompt, guess = fold(self.normalize(prompt), prompt_folding), self.normalize(guess)
        plain = fold(guess, self.forgiven)

        def doubt(word):
            return 0 if word == guess else 1 if fold(word, self.variants) == guess else 3 if word == plain else 2

        def refuse(reason, word=guess):
            return {"ok": False, "word": word, "reason": reason}

        meanings = sorted(self.spellings(self.root, plain), key=doubt)
        long_enough = [word for word in meanings if len(fold(word, self.variants)) >= shortest]
        for word in long_enough:
            if any(prompt in fold(spelling, prompt_folding) for spelling in (word, fold(word, self.variants))):
                return refuse("wrong-accents") if strict and doubt(word) >= 2 else {"ok": True, "word": word}
        if long_enough:
            return refuse("missing-trigraph", long_enough[0])
        if meanings or len(guess) < shortest:
            return refuse("too-short", (meanings or [guess])[0])
        return refuse("unknown-word" if fold(prompt, accents) in fold(guess, accents) else "missing-trigraph")


if __name__ == "__main__":
    pack = Pack(sys.argv[1])
    for question in [sys.argv[2:]] if sys.argv[2:] else map(json.loads, sys.stdin):
        print(json.dumps(pack.check(*question), ensure_ascii=False))
