problem_format_version: 2025-09
type: interactive
name: vs. DEGwer
uuid: c8f2fa89-2c9f-4711-bb9c-083d96135a95
credits: The authors of the DEGwer2023 contest
source: AtCoder DEGwer2023
# The rights to the problem are its authors'. Ask them before you use it in public.
license: unknown
limits:
  time_limit: 5.0
  memory: 1024
