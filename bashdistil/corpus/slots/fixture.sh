# The files that templates are checked on. This script runs only in the sandbox, where each kind of slot is an
# array of its checked values. After it come `make_slot KIND VALUE` for each slot in use, and then `check`.
# shellcheck shell=bash disable=SC2094,SC2154

export GIT_AUTHOR_NAME=Kim GIT_AUTHOR_EMAIL=kim@example.com GIT_COMMITTER_NAME=Kim GIT_COMMITTER_EMAIL=kim@example.com
export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=init.defaultBranch GIT_CONFIG_VALUE_0=main

# Text that differs a little from file to file.
text() {
    printf '%s\n' "${word[0]} 3 red 10 x" "${word[1]} 12 green 2 y" '' "${word[0]} 3 red 10 x" "${word[0]} 3 red 10 x" \
        "${phrase[@]}" "${word[@]}" "${word[*]}" "${word[0]^^} and ${phrase[0]} at 10:42" '# a comment' '' '' \
        $'  indented\twith a tab and trailing space  ' 'The Quick Brown Fox, 1999.' 'key=value' 'a:b:c:d:e' 'a,b,c,d,e' \
        'kim@example.com 192.0.2.7 https://example.com/page 2024-06-20' "$1" 42
    printf 'line %s of the text\n' {1..30}
}

table() {
    local rows=('id,name,amount,city,score' "1,${word[0]},30,Oslo,7" "2,${word[1]},5,Lima,9" "3,${word[0]},12,Oslo,2"
        "3,${word[0]},12,Oslo,2" "4,${word[2]},250,Pune,40" "5,${phrase[0]},8,Kyiv,1")
    printf '%s\n' "${rows[@]//,/$1}"
}

shell_script() {
    printf '%s\n' '#!/bin/bash' '# Greets.' "echo '${phrase[0]}'" >"$1"
    chmod +x "$1"
}

# Files that are old, large, empty, hidden, executable and linked, and one for every name that a slot may hold.
make_tree() (
    mkdir -p "$1"/{sub/deep,hollow} "${dirname[@]/#/$1/}" && cd "$1" || exit
    for path in "${name[@]}" "${ext[@]/#/a.}" "${ext[@]/#/sub/b.}" "${dirname[@]/%//c.txt}" "${stem[@]/%/_1.txt}" \
        "old_${stem[0]}" "old_${stem[0]}.txt" sub/deep/{d.{py,js,java,php,go},E.JPG} .hidden; do
        text "$1/$path" >"$path"
    done
    : >empty.txt
    shell_script run.sh
    truncate -s 4M large.bin
    touch -d 2001-02-03 "old_${stem[0]}" "${ext[@]/#/sub/b.}"
    ln -s a.txt a.link
)

make_slot() {
    case $1 in
        file) text "$2" >"$2" ;;
        log) { printf '192.0.2.%s - [2024-06-20 10:15:00] %s GET /page %s\n' 1 INFO 200 1 ERROR 500 2 WARNING 404 3 error 500; text "$2"; } >"$2" ;;
        csv) table , >"$2" ;;
        tsv) table $'\t' >"$2" ;;
        json) printf '{"name": "%s", "%s": 3, "%s": {"id": 1}, "items": [1, 2, 3]}\n' "$2" "${word[0]}" "${word[1]}" >"$2" ;;
        numbers) printf '%s\n' 12 7 7 150 3 42 -5 20 9 64 "${#2}" >"$2" ;;
        script) shell_script "$2" ;;
        dir) make_tree "$2" ;;
        emptydir) mkdir "$2" ;;
        link) ln -s a.txt "$2" ;;
        tar | tgz | tbz | txz) make_tree /tmp/packed && tar -caf "$2" -C /tmp/packed --transform 's/^sub/unpacked/' sub "${name[@]}" ;;
        zip) make_tree /tmp/packed && (cd /tmp/packed && mv sub unpacked && zip -qrm - unpacked "${name[@]}") >"$2" ;;
        gz) text "$2" | gzip >"$2" ;;
        bz2) text "$2" | bzip2 >"$2" ;;
        xz) text "$2" | xz -0 >"$2" ;;
        pid) { sleep 60; :; } &>/dev/null & started[$2]=$! ;;
        process) cp /bin/sleep "/run/$2" && { "/run/$2" 60 & } ;;
    esac
}

snapshot() {
    find /home /tmp /var /etc /opt /mnt /srv -mindepth 1 -printf '%C@ %p\n' 2>/dev/null
}

# check SETUP COMMAND: run both in one shell, then list the paths that COMMAND touched, after a NUL on stderr.
check() {
    local fixture_setup=$1 fixture_command=$2
    for fixture_pid in "${!started[@]}"; do
        fixture_setup=${fixture_setup//$fixture_pid/${started[fixture_pid]}}
        fixture_command=${fixture_command//$fixture_pid/${started[fixture_pid]}}
    done
    disown -a # or their end would be reported as output
    make_tree .
    (
        eval "$fixture_setup" &>/run/setup || { echo "in the setup: $(</run/setup)" >&2; exit 1; }
        sleep 0.01 # file times move in ticks
        snapshot >/run/before
        fixture_job=$!
        eval "$fixture_command"
        { fixture_status=$?; set +eux; } 2>/dev/null # options that it set are not for these lines
        [[ $! == "$fixture_job" ]] || wait $! # what it left in the background is part of its effect
        exit $fixture_status
    )
    local status=$?
    { printf '\0'; snapshot | diff /run/before - | grep '^[<>]' | cut -d ' ' -f 3-; } >&2
    exit $status
}
