# snakemake --profile profiles/slurm, or pivotlex build --profile slurm. Needs the extra [slurm].
executor: slurm
jobs: 100
# Downloads and small jobs run on the submitting node.
local-cores: 2
# Each retry asks for twice the memory and time.
retries: 2
latency-wait: 60
slurm-init-seconds-before-status-checks: 5
# Uncomment what your cluster asks for:
# default-resources:
#   slurm_partition: standard
#   slurm_account: my-project
