name: vs. DEGwer
uuid: c8f2fa89-2c9f-4711-bb9c-083d96135a95
author: The authors of the DEGwer2023 contest
source: AtCoder DEGwer2023
# The rights to the problem are its authors'. Ask them before you use it in public.
license: unknown
validation: custom interactive
limits:
  memory: 1024
