FROM python:3.13-slim

COPY . /tmp/parlour
RUN pip install --no-cache-dir --constraint /tmp/parlour/constraints.txt '/tmp/parlour[postgres]' \
    && rm -r /tmp/parlour \
    && useradd --system parlour \
    && install -d -o parlour /data

USER parlour
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["parlour", "serve", "--host", "0.0.0.0"]
