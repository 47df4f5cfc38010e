"""Checks guesses and draws rounds, as docs/word-graph.md and docs/other-engines.md specify. It needs only Python 3.8.

    python3 check_guess.py out/es ión Cancion      prints {"ok": true, "word": "canción"}

With only the folder, it answers lines of JSON: [prompt, guess, strict] with a verdict, and
{"seed": "2027-01-01", "count": 5} with a round.
"""
import json
import re
import sys
import unicodedata
from pathlib import Path

WHITE_SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))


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


def lot_of(text):
    lot = 2166136261
    for letter in unicodedata.normalize("NFC", text):
        lot = (lot ^ ord(letter)) * 16777619 % 2**32
    lot = (lot + 0x9E3779B9) % 2**32
    lot = (lot ^ lot >> 16) * 0x85EBCA6B % 2**32
    lot = (lot ^ lot >> 13) * 0xC2B2AE35 % 2**32
    return lot ^ lot >> 16


class Pack:
    def __init__(self, folder):
        def read(name):
            return json.loads((Path(folder) / name).read_text(encoding="utf-8-sig"))

        manifest = read("manifest.json")
        self.rules = manifest["rules"]
        self.levels = [
            [{**prompt, "level": level["level"]} for prompt in read(level["file"])["trigraphs"]]
            for level in manifest["levels"]
        ]
        self.root = read_graph(read("graph.json")["nodes"])
        self.variants = self.rules.get("variants", {})
        self.forgiven = {**self.variants, **self.rules["accentFolding"]}

    def normalize(self, text):
        text = unicodedata.normalize("NFC", re.sub("[\u200c\u200d]", "", text))
        text = fold(fold(text, {"’": "'", "\u2010": "-", "\u2011": "-"}), self.rules.get("standIns", {}))
        text = unicodedata.normalize("NFC", text)
        if self.rules["locale"].split("-")[0] in ("tr", "az"):
            text = fold(text, {"I": "ı", "İ": "i"})
        return unicodedata.normalize("NFC", text.lower())

    def has(self, entry):
        node = self.root
        for letter in entry:
            node = node.get(letter, {})
        return "" in node

    def is_barred(self, letters):
        return self.has(letters + "!") and not self.has(letters)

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
        guess = guess.strip(WHITE_SPACE)
        if len(guess) > 200:
            return {"ok": False, "word": "…", "reason": "unknown-word"}
        accents, shortest = self.rules["accentFolding"], self.rules["minLength"]
        prompt_folding = accents if self.rules["foldAccents"] else {}
        prompt, guess = fold(self.normalize(prompt), prompt_folding), self.normalize(guess).replace("‘", "'")
        plain = fold(guess, self.forgiven)

        def doubt(word):
            return 0 if word == guess else 1 if fold(word, self.variants) == guess else 3 if word == plain else 2

        def refuse(reason, word=guess):
            return {"ok": False, "word": word, "reason": reason}

        candidates = [] if self.is_barred(guess) else sorted(self.spellings(self.root, plain), key=doubt)
        long_enough = [word for word in candidates if len(fold(word, self.variants)) >= shortest]
        for word in long_enough:
            if any(prompt in fold(spelling, prompt_folding) for spelling in (word, fold(word, self.variants))):
                return refuse("wrong-accents") if strict and doubt(word) >= 2 else {"ok": True, "word": word}
        if long_enough:
            return refuse("missing-trigraph", long_enough[0])
        if candidates or len(guess) < shortest:
            return refuse("too-short", (candidates or [guess])[0])
        return refuse("unknown-word" if fold(prompt, accents) in fold(guess, accents) else "missing-trigraph")

    def draw(self, seed, count=10, level=None):
        left = [prompt for prompts in self.levels for prompt in prompts if level in (None, prompt["level"])]
        lots = {prompt["trigraph"]: lot_of(f"{seed}/{prompt['trigraph']}") for prompt in left}
        length, drawn = min(count, len(left)), []
        for place in range(length):
            first = place * len(self.levels) // length + 1
            last = max(first, (place + 1) * len(self.levels) // length)

            def rank(prompt):
                return max(0, first - prompt["level"], prompt["level"] - last), lots[prompt["trigraph"]]

            drawn.append(min(left, key=rank))
            left.remove(drawn[-1])
        return sorted(drawn, key=lambda prompt: prompt["level"])


if __name__ == "__main__":
    pack = Pack(sys.argv[1])
    for question in [sys.argv[2:]] if sys.argv[2:] else map(json.loads, sys.stdin):
        answer = pack.draw(**question) if isinstance(question, dict) else pack.check(*question)
        print(json.dumps(answer, ensure_ascii=False))
