"""Tiny Stanza models, trained in seconds on made-up treebanks.

A sentence is a list of tokens. A token is its spelling and its words, each `form/lemma/UPOS/XPOS`.
"""

import json
import tempfile
from pathlib import Path


def train_models(treebanks, folder):
    """Fills the folder as `stanza.download` would, from each language's sentences."""
    import torch
    from stanza.resources.common import get_md5

    torch.set_num_threads(1)
    resources = {"url": "http://models.invalid/{lang}/{filename}"}
    for code, sentences in treebanks.items():
        with tempfile.TemporaryDirectory() as work:
            names = _train(code, sentences, folder, Path(work))
        resources[code] = {
            "lang_name": code,
            "packages": {"default": dict.fromkeys(names, "tiny")},
            **{n: {"tiny": {"md5": get_md5(folder / code / n / "tiny.pt")}} for n in names},
        }
    (folder / "resources.json").write_text(json.dumps(resources))
    return folder


def _conllu(sentence, *, expanded=True):
    rows, number = [f"# text = {' '.join(token for token, _ in sentence)}"], 1
    for token, words in sentence:
        if len(words) > 1 and not expanded:
            rows.append(f"{number}\t{token}\t_\t_\t_\t_\t{number - 1}\tdep\t_\tMWT=Yes")
            number += 1
            continue
        if len(words) > 1:
            rows.append(f"{number}-{number + len(words) - 1}\t{token}" + "\t_" * 8)
        for word in words:
            relation = "dep" if number > 1 else "root"
            rows.append("\t".join(map(str, [number, *word.split("/"), "_", number - 1, relation])))
            rows[-1] += "\t_\t_"
            number += 1
    return "\n".join(rows) + "\n\n"


def _train(code, sentences, folder, work):
    from stanza.models import lemmatizer, mwt_expander, tagger, tokenizer
    from stanza.utils.datasets import prepare_tokenizer_data

    def run(module, options, *paths):
        """Paths are kept out of the option string, since they may hold spaces."""
        module.main([*options.split(), *map(str, paths)])

    def train(module, name, options, **files):
        files["save_dir"] = folder / code / name
        paths = [part for option, path in files.items() for part in (f"--{option}", path)]
        run(module, f"--shorthand {code}_tiny --save_name tiny.pt --cpu {options}", *paths)
        return name

    gold, contracted, text, labels, mwt, out = (
        work / name for name in ("gold.conllu", "in.conllu", "text.txt", "labels", "mwt", "out")
    )
    gold.write_text("".join(map(_conllu, sentences)), "utf-8")
    contracted.write_text("".join(_conllu(s, expanded=False) for s in sentences), "utf-8")
    lines = [" ".join(token for token, _ in sentence) for sentence in sentences]
    text.write_text("".join(t + (" " if n % 2 else "\n\n") for n, t in enumerate(lines)), "utf-8")
    run(prepare_tokenizer_data, "", text, gold, "-o", labels, "-m", mwt)
    names = [
        train(
            tokenizer,
            "tokenize",
            f"--lang {code} --steps 80 --eval_steps 80 --hidden_dim 16 --emb_dim 16 --lr0 0.03 "
            "--batch_size 8 --max_seqlen 100 --dropout 0 --unit_dropout 0 --feat_dropout 0",
            txt_file=text,
            label_file=labels,
            dev_txt_file=text,
            dev_label_file=labels,
            dev_conll_gold=gold,
            mwt_json_file=mwt,
            conll_file=out,
        ),
        train(
            tagger,
            "pos",
            f"--lang {code} --no_pretrain --no_char --hidden_dim 16 --word_emb_dim 16 --lr 0.03 "
            "--deep_biaff_hidden_dim 16 --composite_deep_biaff_hidden_dim 16 --tag_emb_dim 8 "
            "--num_layers 1 --batch_size 16 --dropout 0 --word_dropout 0 --word_cutoff 1 "
            "--max_steps 50 --eval_interval 50 --fix_eval_interval --no_second_optim",
            train_file=gold,
            eval_file=gold,
            output_file=out,
        ),
        train(lemmatizer, "lemma", "--dict_only", train_file=gold, eval_file=gold, output_file=out),
    ]
    if json.loads(mwt.read_text("utf-8")):
        files = {"train_file": gold, "eval_file": contracted, "gold_file": gold, "output_file": out}
        names.append(train(mwt_expander, "mwt", f"--lang {code} --dict_only", **files))
    return names
